use crate::ai::TargetSearch;
use crate::prelude::*;

/// Targets those who harm its village, and players whom the village hates.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.defend_village_target", unsimulated)]
pub struct DefendVillageTarget {
    /// How a mob looks for a target, and when it gives one up.
    #[json(flatten)]
    pub search: TargetSearch,
    /// Chance per search of going after an offender.
    #[json(default = 0.05)]
    pub attack_chance: f32,
}
