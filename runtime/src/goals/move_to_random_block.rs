use crate::prelude::*;

/// Sets off for a random spot some way away.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.move_to_random_block", unsimulated)]
pub struct MoveToRandomBlock {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// How far away the spot is, in blocks.
    #[json(default = 16.0)]
    pub block_distance: f32,
    /// How near counts as arrived, in blocks.
    pub within_radius: f32,
}
