use crate::prelude::*;

/// Removes the entity once no player would miss it.
#[derive(Debug, Json)]
#[json(component = "minecraft:despawn", unsimulated)]
pub struct Despawn {
    /// Turns on the distance rules.
    pub despawn_from_distance: Option<DespawnDistance>,
    /// Beyond the minimum distance, removal is by random draw.
    #[json(default = true)]
    pub despawn_from_chance: bool,
    /// That draw succeeds once in this many ticks.
    #[json(default = 800)]
    pub min_range_random_chance: i32,
    /// Beyond the minimum distance, it must first have been idle.
    #[json(default = true)]
    pub despawn_from_inactivity: bool,
    /// Seconds of idleness needed.
    #[json(default = 30)]
    pub min_range_inactivity_timer: i32,
    /// It goes at once on the rim of the ticking area.
    #[json(default = true)]
    pub despawn_from_simulation_edge: bool,
    /// A condition for removal, in place of the usual rules.
    pub filters: Option<Filter>,
    /// Entities leashed to it go too.
    pub remove_child_entities: bool,
}

/// Distances from the nearest player, in blocks.
#[derive(Debug, Json)]
pub struct DespawnDistance {
    /// Any nearer, the entity stays.
    #[json(default = 32)]
    pub min_distance: i32,
    /// Any farther, it goes at once.
    #[json(default = 128)]
    pub max_distance: i32,
}
