use crate::ai::{Pursuit, TargetSearch};
use crate::prelude::*;

/// Targets the nearest entity that qualifies.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.nearest_attackable_target")]
pub struct NearestAttackableTarget {
    /// How a mob looks for a target, and when it gives one up.
    #[json(flatten)]
    pub search: TargetSearch,
}

impl Goal for NearestAttackableTarget {
    type State = Pursuit;
    const CONTROLS: Controls = Controls::TARGET;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        self.search.delay(cx)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Pursuit> {
        self.search.start(false, cx)
    }

    fn tick(&'static self, pursuit: &mut Pursuit, cx: &mut MobCx<'_>) -> Step {
        self.search.tick(false, pursuit, cx)
    }

    fn stop(&'static self, pursuit: Pursuit, cx: &mut MobCx<'_>) {
        pursuit.end(self.search.entity_types, cx);
    }
}
