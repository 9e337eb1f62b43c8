use crate::prelude::*;

/// Heads back when it strays too far from home. Needs `minecraft:home`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.move_towards_home_restriction", unsimulated)]
pub struct MoveTowardsHomeRestriction {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
}
