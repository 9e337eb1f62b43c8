use crate::prelude::*;

/// Lets the mob jump, always with the same force.
#[derive(Debug, Json)]
#[json(component = "minecraft:jump.static")]
pub struct JumpStatic {
    /// Upward speed at take-off, in blocks per tick.
    #[json(default = 0.42)]
    pub jump_power: f32,
}
