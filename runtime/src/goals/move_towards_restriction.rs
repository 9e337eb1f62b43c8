use crate::prelude::*;

/// Heads back when it strays. `move_towards_home_restriction` is the newer form.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.move_towards_restriction", unsimulated)]
pub struct MoveTowardsRestriction {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
}
