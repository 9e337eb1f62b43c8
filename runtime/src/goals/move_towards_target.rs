use crate::prelude::*;

/// Walks in the direction of its target.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.move_towards_target", unsimulated)]
pub struct MoveTowardsTarget {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Ignores a target farther than this, in blocks; 0 is any distance.
    pub within_radius: f32,
}
