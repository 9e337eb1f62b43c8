use crate::ai::BlockChoice;
use crate::prelude::*;

/// Carries items from one container to another.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.transport_items", unsimulated)]
pub struct TransportItems {
    /// Uses a container that someone else has open.
    pub allow_simultaneous_interaction: bool,
    /// Carries only these; empty means anything.
    pub allowed_items: &'static [ItemMatch],
    /// Never carries these.
    pub disallowed_items: &'static [ItemMatch],
    /// Containers that it takes from.
    pub source_container_types: &'static [BlockMatch],
    /// Containers that it fills.
    pub destination_container_types: &'static [BlockMatch],
    /// Seconds of rest when no container will do.
    #[json(default = 20.0)]
    pub idle_cooldown: f32,
    /// Seconds before its first trip.
    pub initial_cooldown: f32,
    /// Seconds spent at each container.
    #[json(default = 3.0)]
    pub interaction_time: f32,
    /// Most items per trip.
    #[json(default = 64)]
    pub max_stack_size: i32,
    /// Containers tried before it rests; 0 is no limit.
    #[json(default = 16)]
    pub max_visited_containers: i32,
    /// Which containers may receive an item.
    pub place_strategy: PlaceStrategy,
    /// How far it looks sideways, and up and down, in blocks.
    #[json(default = [64.0, 32.0])]
    pub search_distance: Vec2,
    /// Which container it tries next.
    #[json(default = "random")]
    pub search_strategy: BlockChoice,
}

/// Which containers may receive an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json)]
pub enum PlaceStrategy {
    /// Any with room.
    Any,
    /// Those that already hold the same item.
    WithMatching,
    /// Those, and empty ones.
    WithMatchingOrEmpty,
}
