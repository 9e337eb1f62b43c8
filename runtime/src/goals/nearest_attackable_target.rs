use crate::ai::TargetSearch;
use crate::prelude::*;

/// Targets the nearest entity that qualifies.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.nearest_attackable_target", unsimulated)]
pub struct NearestAttackableTarget {
    /// How a mob looks for a target, and when it gives one up.
    #[json(flatten)]
    pub search: TargetSearch,
}
