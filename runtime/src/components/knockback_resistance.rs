use crate::prelude::*;

/// The share of knockback ignored: 1 is all of it, and below 0 adds to it.
#[derive(Debug, Json)]
#[json(component = "minecraft:knockback_resistance", shorthand = "attribute")]
pub struct KnockbackResistance {
    /// The amount and its bounds.
    #[json(flatten)]
    pub attribute: Attribute,
}
