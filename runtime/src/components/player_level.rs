use crate::prelude::*;

/// A player's experience level.
#[derive(Debug, Json)]
#[json(component = "minecraft:player.level", informs, shorthand = "attribute")]
pub struct PlayerLevel {
    /// The amount and its bounds.
    #[json(flatten)]
    pub attribute: Attribute,
}
