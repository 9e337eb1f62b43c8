use crate::prelude::*;

/// Leaps to spots on the far side of its target.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.jump_around_target", unsimulated)]
pub struct JumpAroundTarget {
    /// Rejects jumps whose arc is blocked.
    pub check_collision: bool,
    /// Scales its box in mid-air.
    #[json(default = 0.7)]
    pub entity_bounding_box_scale: f32,
    /// Launch angles to try, in degrees.
    #[json(default = [40.0, 55.0, 60.0, 75.0, 80.0])]
    pub jump_angles: &'static [f32],
    /// Seconds between jumps.
    #[json(default = 0.5)]
    pub jump_cooldown_duration: f32,
    /// Seconds between jumps when recently hurt.
    #[json(default = 0.1)]
    pub jump_cooldown_when_hurt_duration: f32,
    /// How far from the target it lands, in blocks.
    #[json(default = [4.0, 8.0])]
    pub landing_distance_from_target: Range,
    /// Width of the arc behind the target where it lands.
    #[json(default = 90.0)]
    pub landing_position_spread_degrees: f32,
    /// Seconds for which a hurt counts as recent.
    #[json(default = 2.0)]
    pub last_hurt_duration: f32,
    /// Jumps even when a wall lower than this hides the target, in blocks.
    #[json(default = 4)]
    pub line_of_sight_obstruction_height_ignore: i32,
    /// Fastest launch, in blocks per tick.
    #[json(default = 1.4)]
    pub max_jump_velocity: f32,
    /// Seconds of crouching first.
    #[json(default = 0.5)]
    pub prepare_jump_duration: f32,
    /// Headroom needed, in blocks.
    #[json(default = 4)]
    pub required_vertical_space: i32,
    /// How far up or down it looks for footing, in blocks.
    #[json(default = 10)]
    pub snap_to_surface_block_range: i32,
    /// Distances from the target at which it jumps, in blocks.
    #[json(default = [4.0, 20.0])]
    pub valid_distance_to_target: Range,
    /// Must pass for the goal to run.
    pub filters: Filter,
}
