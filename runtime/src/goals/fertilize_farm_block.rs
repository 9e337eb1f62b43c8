use crate::prelude::*;

/// Spreads bone meal from its inventory on growing crops.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.fertilize_farm_block", unsimulated)]
pub struct FertilizeFarmBlock {
    /// Scales the mob's movement speed.
    #[json(default = 0.5)]
    pub speed_multiplier: f32,
    /// Most doses for one crop.
    #[json(default = 1)]
    pub max_fertilizer_usage: i32,
    /// How near counts as arrived, in blocks.
    #[json(default = 1.5)]
    pub goal_radius: f32,
    /// Longest wait after a fruitless search, in seconds.
    #[json(default = 8.0)]
    pub search_cooldown_max_seconds: f32,
    /// Random blocks tried per search; 0 tries them all.
    #[json(default = 9)]
    pub search_count: i32,
    /// How far it looks up and down, in blocks.
    #[json(default = 1)]
    pub search_height: i32,
    /// How far it looks sideways, in blocks.
    #[json(default = 1)]
    pub search_range: i32,
}
