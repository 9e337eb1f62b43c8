use crate::prelude::*;

/// Base speed while in water.
#[derive(Debug, Json)]
#[json(component = "minecraft:underwater_movement", shorthand = "attribute")]
pub struct UnderwaterMovement {
    /// The amount and its bounds.
    #[json(flatten)]
    pub attribute: Attribute,
}
