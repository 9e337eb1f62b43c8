use crate::prelude::*;

/// A number that tells breeds or looks of one type apart.
#[derive(Debug, Json)]
#[json(component = "minecraft:variant", unsimulated, shorthand = "value")]
pub struct Variant {
    /// The number.
    pub value: i32,
}
