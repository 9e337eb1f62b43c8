use crate::ai::{Pursuit, TargetSearch};
use crate::prelude::*;

/// Targets the nearest entity among those whose entry has the lowest `priority`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.nearest_prioritized_attackable_target")]
pub struct NearestPrioritizedAttackableTarget {
    /// How a mob looks for a target, and when it gives one up.
    #[json(flatten)]
    pub search: TargetSearch,
    /// Seconds before it may start again.
    pub cooldown: f32,
}

impl Goal for NearestPrioritizedAttackableTarget {
    type State = Pursuit;
    const CONTROLS: Controls = Controls::TARGET;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        self.search.delay(cx)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Pursuit> {
        self.search.start(true, cx)
    }

    fn tick(&'static self, pursuit: &mut Pursuit, cx: &mut MobCx<'_>) -> Step {
        self.search.tick(true, pursuit, cx)
    }

    fn stop(&'static self, pursuit: Pursuit, cx: &mut MobCx<'_>) {
        cx.rest(ticks(self.cooldown));
        pursuit.end(self.search.entity_types, cx);
    }
}
