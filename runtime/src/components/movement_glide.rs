use crate::prelude::*;

/// Moves the mob by gliding, like a phantom.
#[derive(Debug, Json)]
#[json(component = "minecraft:movement.glide")]
pub struct MovementGlide {
    /// The sharpest turn, in degrees per tick.
    #[json(default = 30.0)]
    pub max_turn: f32,
    /// Speed at the start of a glide.
    #[json(default = 0.1)]
    pub start_speed: f32,
    /// Speed that it eases to in a turn.
    #[json(default = 0.2)]
    pub speed_when_turning: f32,
}
