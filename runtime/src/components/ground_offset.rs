use crate::prelude::*;

/// Clients draw the entity off the ground.
#[derive(Debug, Json)]
#[json(component = "minecraft:ground_offset", informs, shorthand = "value")]
pub struct GroundOffset {
    /// By how many blocks.
    pub value: f32,
}
