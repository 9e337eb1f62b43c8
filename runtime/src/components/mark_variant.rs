use crate::prelude::*;

/// A second number beside `variant`, often for markings.
#[derive(Debug, Json)]
#[json(component = "minecraft:mark_variant", unsimulated, shorthand = "value")]
pub struct MarkVariant {
    /// The number.
    pub value: i32,
}
