use crate::prelude::*;

/// Moves the mob by walking.
#[derive(Debug, Json)]
#[json(component = "minecraft:movement.basic")]
pub struct MovementBasic {
    /// The sharpest turn, in degrees per tick.
    #[json(default = 30.0)]
    pub max_turn: f32,
}
