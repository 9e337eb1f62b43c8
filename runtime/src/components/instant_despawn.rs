use crate::prelude::*;

/// Removes the entity, with no death and no drops.
#[derive(Debug, Json)]
#[json(component = "minecraft:instant_despawn", unsimulated)]
pub struct InstantDespawn {
    /// Entities leashed to it go too.
    pub remove_child_entities: bool,
}
