use crate::ai::{ARRIVAL_RADIUS, Wander};
use crate::components::Flocking;
use crate::prelude::*;

/// Swims to a random spot now and then.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.random_swim")]
pub struct RandomSwim {
    /// How often a mob roams, and how far.
    #[json(flatten)]
    pub wander: Wander,
    /// Stays below the top layer of water.
    #[json(default = true)]
    pub avoid_surface: bool,
}

impl Goal for RandomSwim {
    type State = DVec3;
    const CONTROLS: Controls = Controls::MOVE;
    const NEEDS: Status = Status::IN_WATER;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        self.wander.delay(cx)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<DVec3> {
        self.wander.pick_in_volume(cx, |cx, block| {
            let is_water = |at| cx.scene.terrain.traits(at).is(BlockFlags::WATER);
            // In water one block deep there is only the top layer.
            let is_too_high =
                self.avoid_surface && !is_water(block + IVec3::Y) && is_water(block - IVec3::Y);
            (is_water(block) && !is_too_high).then(|| cx.scene.spot_at(cx.me, block)).flatten()
        })
    }

    fn begin(&'static self, spot: &mut DVec3, cx: &mut MobCx<'_>) {
        cx.nav.go_to(*spot, self.wander.speed_multiplier, ARRIVAL_RADIUS);
    }

    fn tick(&'static self, _: &mut DVec3, cx: &mut MobCx<'_>) -> Step {
        Flocking::keep_with_shoal(self.wander.speed_multiplier, cx)
            .unwrap_or_else(|| cx.until_there())
    }
}
