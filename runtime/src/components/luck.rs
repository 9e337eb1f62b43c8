use crate::prelude::*;

/// Tilts loot rolls toward entries with a high `quality`.
#[derive(Debug, Json)]
#[json(component = "minecraft:luck", shorthand = "attribute")]
pub struct Luck {
    /// The amount and its bounds.
    #[json(flatten)]
    pub attribute: Attribute,
}
