use crate::prelude::*;

/// Goes inside at night or in the rain.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.move_indoors", unsimulated)]
pub struct MoveIndoors {
    /// Scales the mob's movement speed.
    #[json(default = 0.8)]
    pub speed_multiplier: f32,
    /// Seconds before another try after giving up.
    #[json(default = 8.0)]
    pub timeout_cooldown: f32,
}
