use crate::prelude::*;

/// Drifts through the air from point to point.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.float_wander", unsimulated)]
pub struct FloatWander {
    /// Wants extra room around a destination.
    pub additional_collision_buffer: bool,
    /// May pass through liquids.
    pub allow_navigating_through_liquids: bool,
    /// Seconds before it picks another point.
    pub float_duration: Range,
    /// Keeps other movement goals from running alongside.
    #[json(default = true)]
    pub float_wander_has_move_control: bool,
    /// Picks only points with a clear line to them.
    pub must_reach: bool,
    /// Prefers points near blocks.
    pub navigate_around_surface: bool,
    /// Sometimes changes its mind on the way.
    pub random_reselect: bool,
    /// How far sideways such a block may be, in blocks.
    #[json(default = 8)]
    pub surface_xz_dist: i32,
    /// How far up or down such a block may be, in blocks.
    #[json(default = 8)]
    pub surface_y_dist: i32,
    /// Stays within the bounds that `minecraft:home` sets.
    #[json(default = true)]
    pub use_home_position_restriction: bool,
    /// How far sideways a destination may lie, in blocks.
    #[json(default = 10, min = 1)]
    pub xz_dist: i32,
    /// How far up or down a destination may lie, in blocks.
    #[json(default = 7)]
    pub y_dist: i32,
    /// Blocks added to the destination's height.
    pub y_offset: f32,
}
