use crate::prelude::*;

/// Base speed while in lava.
#[derive(Debug, Json)]
#[json(component = "minecraft:lava_movement", shorthand = "attribute")]
pub struct LavaMovement {
    /// The amount and its bounds.
    #[json(flatten)]
    pub attribute: Attribute,
}
