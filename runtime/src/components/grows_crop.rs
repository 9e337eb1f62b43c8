use crate::prelude::*;

/// Ripens crops that the entity passes over.
#[derive(Debug, Json)]
#[json(component = "minecraft:grows_crop", unsimulated)]
pub struct GrowsCrop {
    /// Odds each tick, from 0 to 1.
    pub chance: f32,
    /// How many times it can.
    #[json(default = 10)]
    pub charges: i32,
}
