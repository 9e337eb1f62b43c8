use crate::prelude::*;

/// Moves the mob by swimming in a weaving line.
#[derive(Debug, Json)]
#[json(component = "minecraft:movement.sway")]
pub struct MovementSway {
    /// The sharpest turn, in degrees per tick.
    #[json(default = 30.0)]
    pub max_turn: f32,
    /// How wide the weave is.
    #[json(default = 0.05)]
    pub sway_amplitude: f32,
    /// How fast the weave is.
    #[json(default = 0.5)]
    pub sway_frequency: f32,
}
