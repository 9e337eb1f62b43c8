use crate::prelude::*;

/// Hangs in the air where it is.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.hover", unsimulated)]
pub struct Hover {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
}
