use crate::prelude::*;

/// How much damage the entity can take, in half hearts.
#[derive(Debug, Json)]
#[json(component = "minecraft:health", unsimulated, shorthand = "attribute")]
pub struct Health {
    /// The amount and its bounds.
    #[json(flatten)]
    pub attribute: Attribute,
}
