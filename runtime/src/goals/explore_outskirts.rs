use crate::prelude::*;

/// Walks to the edge of its village and pokes about there.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.explore_outskirts", unsimulated)]
pub struct ExploreOutskirts {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// How near the edge counts as there, along each axis, in blocks.
    #[json(default = [5.0, 0.0, 5.0])]
    pub dist_from_boundary: Vec3,
    /// How far past the edge it goes, in blocks.
    #[json(default = 5.0)]
    pub explore_dist: f32,
    /// Seconds before it gives up the walk.
    #[json(default = 60.0)]
    pub max_travel_time: f32,
    /// Longest pause between spots, in seconds.
    pub max_wait_time: f32,
    /// Shortest pause between spots, in seconds.
    #[json(default = 3.0)]
    pub min_wait_time: f32,
    /// How near counts as arrived, in blocks.
    #[json(default = 2.25)]
    pub min_dist_from_target: f32,
    /// Smaller villages are not explored; in blocks.
    #[json(default = 1.0)]
    pub min_perimeter: f32,
    /// How far sideways the next spot may be, in blocks.
    #[json(default = 5)]
    pub next_xz: i32,
    /// How far up or down the next spot may be, in blocks.
    #[json(default = 3)]
    pub next_y: i32,
    /// Divides each pause.
    #[json(default = 2.0)]
    pub timer_ratio: f32,
}
