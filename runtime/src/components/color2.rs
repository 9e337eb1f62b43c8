use crate::prelude::*;

/// The entity's second dye colour, as on a tropical fish.
#[derive(Debug, Json)]
#[json(component = "minecraft:color2", unsimulated, shorthand = "value")]
pub struct Color2 {
    /// From 0 (white) to 15 (black).
    pub value: i32,
}
