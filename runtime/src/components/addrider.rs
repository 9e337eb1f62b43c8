use crate::prelude::*;

/// Spawns passengers onto a `rideable` entity.
#[derive(Debug, Json)]
#[json(component = "minecraft:addrider", unsimulated)]
pub struct Addrider {
    /// A single passenger, as an alternative to `riders`.
    pub entity_type: Option<EntityRef>,
    /// The spawn event of that passenger.
    pub spawn_event: Option<EventId>,
    /// The passengers, for as long as seats last.
    pub riders: &'static [AddedRider],
}

/// A passenger to spawn.
#[derive(Debug, Json)]
#[json(shorthand = "entity_type")]
pub struct AddedRider {
    /// Its type.
    #[json(required)]
    pub entity_type: EntityRef,
    /// Replaces its usual spawn event.
    pub spawn_event: Option<EventId>,
}
