//! The types of entity that a client must be told of when it joins.

use crate::prelude::*;

/// A type of entity, as a client's list of actor identifiers has it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ActorType {
    /// Its number in this build. Saves use the identifier.
    pub id: EntityTypeId,
    /// Its namespaced name.
    pub identifier: &'static str,
    /// The type whose hard-coded behaviour it borrows.
    pub base_identifier: Option<&'static str>,
    /// Whether `summon` offers it.
    pub is_summonable: bool,
    /// Whether it needs experiments.
    pub is_experimental: bool,
    /// The item that spawns it.
    pub spawn_egg: Option<ItemId>,
    /// Its `client_sync` properties. A property's place here is its index in the protocol.
    pub properties: Vec<&'static PropertyDef>,
}

impl Registry {
    /// Every type of entity, in the order of their ids.
    pub fn actor_types(&self) -> impl Iterator<Item = ActorType> {
        self.entities.iter().map(|def| ActorType {
            id: def.id,
            identifier: def.identifier,
            base_identifier: Some(def.runtime_identifier).filter(|&base| base != def.identifier),
            is_summonable: def.is_summonable,
            is_experimental: def.is_experimental,
            spawn_egg: self.items.spawn_egg(def.id).filter(|_| def.is_spawnable),
            properties: def.properties.iter().filter(|property| property.client_sync).collect(),
        })
    }
}
