use crate::prelude::*;

/// Makes the entity produce items or other entities now and then.
#[derive(Debug, Json)]
#[json(component = "minecraft:spawn_entity", unsimulated, shorthand = "entities")]
pub struct SpawnEntity {
    /// Each has its own timer.
    pub entities: &'static [Produce],
}

/// Something that an entity produces on a timer.
#[derive(Debug, Json)]
pub struct Produce {
    /// The shortest wait, in seconds.
    #[json(default = 300.0)]
    pub min_wait_time: f32,
    /// The longest wait, in seconds.
    #[json(default = 600.0)]
    pub max_wait_time: f32,
    /// Must pass when the time comes.
    pub filters: Filter,
    /// It happens only once.
    pub single_use: bool,
    /// How many appear.
    #[json(default = 1)]
    pub num_to_spawn: i32,
    /// The entity; without one, an item is dropped.
    pub spawn_entity: Option<EntityRef>,
    /// That entity's spawn event.
    #[json(default = "minecraft:entity_born")]
    pub spawn_event: EventId,
    /// How it counts as having come about.
    #[json(default = "born")]
    pub spawn_method: SpawnMethod,
    /// It is leashed to its maker.
    pub should_leash: bool,
    /// The item.
    #[json(default = "egg")]
    pub spawn_item: ItemRef,
    /// Fired when the item is dropped.
    pub spawn_item_event: Trigger,
    /// Played each time.
    #[json(default = "plop")]
    pub spawn_sound: &'static str,
}
