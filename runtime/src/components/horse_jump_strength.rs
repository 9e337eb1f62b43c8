use crate::prelude::*;

/// Upward speed of a fully charged jump under a rider, in blocks per tick.
#[derive(Debug, Json)]
#[json(component = "minecraft:horse.jump_strength", unsimulated, shorthand = "attribute")]
pub struct HorseJumpStrength {
    /// The amount and its bounds.
    #[json(flatten)]
    pub attribute: Attribute,
}
