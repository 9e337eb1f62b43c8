use crate::prelude::*;

/// Accepts a flower from a mob that has `offer_flower`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.take_flower", unsimulated)]
pub struct TakeFlower {
    /// Scales the mob's movement speed.
    #[json(default = 0.5)]
    pub speed_multiplier: f32,
    /// Longest hesitation, in seconds.
    #[json(default = 20.0)]
    pub max_wait_time: f32,
    /// Shortest hesitation, in seconds.
    #[json(default = 4.0)]
    pub min_wait_time: f32,
    /// Takes it from this far, in blocks.
    #[json(default = 2.0)]
    pub min_distance_to_target: f32,
    /// Fired once it has the flower.
    pub on_take_flower: Trigger,
    /// Must pass for the goal to run.
    pub filters: Filter,
    /// Fastest turn of the head, in degrees per tick.
    #[json(default = 30.0)]
    pub max_head_rotation_y: f32,
    /// Fastest change of pitch, in degrees per tick.
    #[json(default = 30.0)]
    pub max_rotation_x: f32,
    /// How far it looks along each axis, in blocks.
    #[json(default = [6.0, 2.0, 6.0])]
    pub search_area: Vec3,
}
