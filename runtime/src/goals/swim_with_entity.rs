use crate::prelude::*;

/// Swims alongside another swimmer.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.swim_with_entity", unsimulated)]
pub struct SwimWithEntity {
    /// Scales the mob's movement speed.
    #[json(default = 1.5)]
    pub speed_multiplier: f32,
    /// Scales its speed while catching up.
    #[json(default = 2.5)]
    pub catch_up_multiplier: f32,
    /// Catches up when farther than this, in blocks.
    #[json(default = 12.0)]
    pub catch_up_threshold: f32,
    /// Chance per tick of leaving a companion that no longer swims.
    #[json(default = 0.0333)]
    pub chance_to_stop: f32,
    /// Copies the companion's heading within this many blocks.
    #[json(default = 2.0)]
    pub match_direction_threshold: f32,
    /// Seconds between choosing to catch up or to copy.
    #[json(default = 0.5)]
    pub state_check_interval: f32,
    /// Which entities qualify.
    pub entity_types: &'static [EntityMatch],
    /// How far it looks sideways, in blocks.
    #[json(default = 20.0)]
    pub search_range: f32,
    /// Halts this near, in blocks.
    #[json(default = 5.0)]
    pub stop_distance: f32,
    /// Chance per tick of starting, from 0 to 1.
    #[json(default = 0.1)]
    pub success_rate: f32,
}
