use crate::prelude::*;

/// The entity's main dye colour.
#[derive(Debug, Json)]
#[json(component = "minecraft:color", unsimulated, shorthand = "value")]
pub struct Color {
    /// From 0 (white) to 15 (black).
    pub value: i32,
}
