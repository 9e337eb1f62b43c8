use crate::prelude::*;

/// Goes out under the open sky.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.move_outdoors", unsimulated)]
pub struct MoveOutdoors {
    /// Scales the mob's movement speed.
    #[json(default = 0.5)]
    pub speed_multiplier: f32,
    /// How near counts as arrived, in blocks.
    #[json(default = 2.0)]
    pub goal_radius: f32,
    /// Random blocks tried per search; 0 tries them all.
    #[json(default = 10)]
    pub search_count: i32,
    /// How far it looks up and down, in blocks.
    #[json(default = 5)]
    pub search_height: i32,
    /// How far it looks sideways, in blocks.
    #[json(default = 15)]
    pub search_range: i32,
    /// Seconds before another try after giving up.
    #[json(default = 8.0)]
    pub timeout_cooldown: f32,
}
