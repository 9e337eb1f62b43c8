use crate::prelude::*;

/// Base speed on land. A zombie has 0.23.
#[derive(Debug, Json)]
#[json(component = "minecraft:movement", unsimulated, shorthand = "attribute")]
pub struct Movement {
    /// The amount and its bounds.
    #[json(flatten)]
    pub attribute: Attribute,
}
