use crate::prelude::*;

/// Runs for shade when it burns in daylight.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.flee_sun", unsimulated)]
pub struct FleeSun {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
}
