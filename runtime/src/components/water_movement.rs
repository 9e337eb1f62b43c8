use crate::prelude::*;

/// How much water slows the entity.
#[derive(Debug, Json)]
#[json(component = "minecraft:water_movement")]
pub struct WaterMovement {
    /// The share of its speed kept each tick.
    #[json(default = 0.8)]
    pub drag_factor: f32,
}
