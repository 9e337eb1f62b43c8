use crate::prelude::*;

/// A player's food bar.
#[derive(Debug, Json)]
#[json(component = "minecraft:player.hunger", informs, shorthand = "attribute")]
pub struct PlayerHunger {
    /// The amount and its bounds.
    #[json(flatten)]
    pub attribute: Attribute,
}
