use crate::prelude::*;

/// Makes the entity run on rails.
#[derive(Debug, Json)]
#[json(component = "minecraft:rail_movement", unsimulated)]
pub struct RailMovement {
    /// Top speed, in blocks per tick.
    #[json(default = 0.4)]
    pub max_speed: f32,
}
