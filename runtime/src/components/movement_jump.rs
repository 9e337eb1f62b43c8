use crate::prelude::*;

/// Moves the mob in separate leaps, like a slime.
#[derive(Debug, Json)]
#[json(component = "minecraft:movement.jump")]
pub struct MovementJump {
    /// The sharpest turn, in degrees per tick.
    #[json(default = 30.0)]
    pub max_turn: f32,
    /// Seconds of rest between leaps.
    pub jump_delay: Range,
}
