use crate::prelude::*;

/// Moves the mob in whichever way its navigation allows.
#[derive(Debug, Json)]
#[json(component = "minecraft:movement.generic")]
pub struct MovementGeneric {
    /// The sharpest turn, in degrees per tick.
    #[json(default = 30.0)]
    pub max_turn: f32,
}
