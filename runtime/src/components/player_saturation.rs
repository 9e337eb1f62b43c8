use crate::prelude::*;

/// Food that a player uses up before the bar drops.
#[derive(Debug, Json)]
#[json(component = "minecraft:player.saturation", informs, shorthand = "attribute")]
pub struct PlayerSaturation {
    /// The amount and its bounds.
    #[json(flatten)]
    pub attribute: Attribute,
}
