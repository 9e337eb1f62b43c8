use crate::prelude::*;

/// Effort that a player has spent toward losing the next point of food.
#[derive(Debug, Json)]
#[json(component = "minecraft:player.exhaustion", informs, shorthand = "attribute")]
pub struct PlayerExhaustion {
    /// The amount and its bounds.
    #[json(flatten)]
    pub attribute: Attribute,
}
