use crate::prelude::*;

/// Moves the mob by hovering.
#[derive(Debug, Json)]
#[json(component = "minecraft:movement.hover")]
pub struct MovementHover {
    /// The sharpest turn, in degrees per tick.
    #[json(default = 30.0)]
    pub max_turn: f32,
}
