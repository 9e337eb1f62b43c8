use crate::prelude::*;

/// Moves the mob by swimming like a dolphin.
#[derive(Debug, Json)]
#[json(component = "minecraft:movement.dolphin")]
pub struct MovementDolphin {
    /// The sharpest turn, in degrees per tick.
    #[json(default = 30.0)]
    pub max_turn: f32,
}
