use crate::prelude::*;

/// Heads for a spot with a roof over it.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.find_cover", unsimulated)]
pub struct FindCover {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Seconds before it may start again.
    pub cooldown_time: f32,
}
