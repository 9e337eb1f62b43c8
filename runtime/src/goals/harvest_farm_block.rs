use crate::prelude::*;

/// Reaps ripe crops and sows empty farmland.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.harvest_farm_block", unsimulated)]
pub struct HarvestFarmBlock {
    /// Scales the mob's movement speed.
    #[json(default = 0.5)]
    pub speed_multiplier: f32,
    /// Longest wait before the first search, in seconds.
    #[json(default = 1.0)]
    pub max_seconds_before_search: f32,
    /// Seconds of rest after each block.
    #[json(default = 0.5)]
    pub seconds_until_new_task: f32,
    /// How near counts as arrived, in blocks.
    #[json(default = 1.5)]
    pub goal_radius: f32,
    /// Longest wait after a fruitless search, in seconds.
    #[json(default = 8.0)]
    pub search_cooldown_max_seconds: f32,
    /// Random blocks tried per search; 0 tries them all.
    pub search_count: i32,
    /// How far it looks up and down, in blocks.
    #[json(default = 1)]
    pub search_height: i32,
    /// How far it looks sideways, in blocks.
    #[json(default = 16)]
    pub search_range: i32,
}
