use crate::prelude::*;

/// Moves the mob by flying.
#[derive(Debug, Json)]
#[json(component = "minecraft:movement.fly")]
pub struct MovementFly {
    /// The sharpest turn, in degrees per tick.
    #[json(default = 30.0)]
    pub max_turn: f32,
}
