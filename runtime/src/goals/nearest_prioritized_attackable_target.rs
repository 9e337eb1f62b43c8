use crate::ai::TargetSearch;
use crate::prelude::*;

/// Targets the nearest entity among those whose entry has the lowest `priority`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.nearest_prioritized_attackable_target", unsimulated)]
pub struct NearestPrioritizedAttackableTarget {
    /// How a mob looks for a target, and when it gives one up.
    #[json(flatten)]
    pub search: TargetSearch,
    /// Seconds before it may start again.
    pub cooldown: f32,
}
