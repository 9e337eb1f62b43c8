use crate::prelude::*;

/// A player's progress toward the next level.
#[derive(Debug, Json)]
#[json(component = "minecraft:player.experience", informs, shorthand = "attribute")]
pub struct PlayerExperience {
    /// The amount and its bounds.
    #[json(flatten)]
    pub attribute: Attribute,
}
