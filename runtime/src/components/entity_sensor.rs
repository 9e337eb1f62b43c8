use crate::prelude::*;

/// Fires events by how many entities are near.
#[derive(Debug, Json)]
#[json(component = "minecraft:entity_sensor", unsimulated)]
pub struct EntitySensor {
    /// Each counts on its own.
    pub subsensors: &'static [Subsensor],
    /// Ranges start at the edge of the collision box.
    #[json(default = true)]
    pub relative_range: bool,
    /// Only players are counted.
    pub find_players_only: bool,
}

/// One count of nearby entities.
#[derive(Debug, Json)]
pub struct Subsensor {
    /// Fired while the count is within bounds.
    pub event: Option<EventId>,
    /// Who is counted.
    pub event_filters: Filter,
    /// Horizontal and vertical reach, in blocks.
    #[json(default = [10, 10])]
    pub range: Vec2,
    /// Raises the centre of the search, in blocks.
    pub y_offset: f32,
    /// The lowest count.
    #[json(default = 1)]
    pub minimum_count: i32,
    /// The highest count; -1 is no limit.
    #[json(default = -1)]
    pub maximum_count: i32,
    /// Everyone in reach must pass the filters.
    pub require_all: bool,
    /// Seconds between counts; negative is every tick.
    #[json(default = -1.0)]
    pub cooldown: f32,
}
