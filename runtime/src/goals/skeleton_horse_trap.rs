use crate::prelude::*;

/// When a player nears, calls down lightning and a band of riders.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.skeleton_horse_trap", unsimulated)]
pub struct SkeletonHorseTrap {
    /// Seconds before an unsprung trap vanishes.
    #[json(default = 1.0)]
    pub duration: f32,
    /// How near a player springs it, in blocks.
    pub within_radius: f32,
}
