use crate::prelude::*;

/// Moves the mob in small hops, like a rabbit.
#[derive(Debug, Json)]
#[json(component = "minecraft:movement.skip")]
pub struct MovementSkip {
    /// The sharpest turn, in degrees per tick.
    #[json(default = 30.0)]
    pub max_turn: f32,
}
