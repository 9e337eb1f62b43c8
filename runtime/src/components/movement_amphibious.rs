use crate::prelude::*;

/// Moves the mob by walking ashore and swimming in water.
#[derive(Debug, Json)]
#[json(component = "minecraft:movement.amphibious")]
pub struct MovementAmphibious {
    /// The sharpest turn, in degrees per tick.
    #[json(default = 30.0)]
    pub max_turn: f32,
}
