use crate::prelude::*;

/// Extra half hearts that are lost before health.
#[derive(Debug, Json)]
#[json(component = "minecraft:absorption", unsimulated, shorthand = "attribute")]
pub struct Absorption {
    /// The amount and its bounds.
    #[json(flatten)]
    pub attribute: Attribute,
}
