use crate::prelude::*;

/// Lets players tie their leashed mobs to this entity.
#[derive(Debug, Json)]
#[json(component = "minecraft:leashable_to", unsimulated)]
pub struct LeashableTo {
    /// Players may take those leads back.
    pub can_retrieve_from: bool,
    /// Losing this component frees the mobs.
    #[json(default = true)]
    pub unleash_on_removal: bool,
}
