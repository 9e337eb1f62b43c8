use crate::prelude::*;

/// Makes the entity rebound from blocks.
#[derive(Debug, Json)]
#[json(component = "minecraft:bounciness", shorthand = "value")]
pub struct Bounciness {
    /// The share of its speed that it keeps.
    pub value: f32,
}
