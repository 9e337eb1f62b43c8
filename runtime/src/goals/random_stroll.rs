use crate::ai::{ARRIVAL_RADIUS, Wander};
use crate::prelude::*;

/// Walks to a random spot now and then.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.random_stroll")]
pub struct RandomStroll {
    /// How often a mob roams, and how far.
    #[json(flatten)]
    pub wander: Wander,
}

impl Goal for RandomStroll {
    type State = DVec3;
    const CONTROLS: Controls = Controls::MOVE;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        self.wander.delay(cx)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<DVec3> {
        self.wander.pick(cx)
    }

    fn begin(&'static self, spot: &mut DVec3, cx: &mut MobCx<'_>) {
        cx.nav.go_to(*spot, self.wander.speed_multiplier, ARRIVAL_RADIUS);
    }

    fn tick(&'static self, _: &mut DVec3, cx: &mut MobCx<'_>) -> Step {
        cx.until_there()
    }
}
