use crate::prelude::*;

/// Repositions at a set distance from its target.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.move_around_target", unsimulated)]
pub struct MoveAroundTarget {
    /// Width of the arc behind the target where it heads.
    #[json(default = 90.0)]
    pub destination_pos_spread_degrees: f32,
    /// How far from the target it wants to be, in blocks.
    #[json(default = [4.0, 8.0])]
    pub destination_position_range: Range,
    /// A target farther above or below than this is never too close, in blocks.
    #[json(default = 10.0)]
    pub height_difference_limit: f32,
    /// How far sideways it retreats, in blocks.
    #[json(default = 5)]
    pub horizontal_search_distance: i32,
    /// How far up or down it retreats, in blocks.
    #[json(default = 5)]
    pub vertical_search_distance: i32,
    /// Scales the mob's movement speed.
    #[json(default = 0.6)]
    pub movement_speed: f32,
    /// Must pass for the goal to run.
    pub filters: Filter,
}
