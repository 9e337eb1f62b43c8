//! Chasing a target and striking it.

use crate::prelude::*;

/// What the close-combat goals have in common.
#[derive(Debug, Json)]
pub struct Melee {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Seconds between blows.
    #[json(default = 1.0)]
    pub cooldown_time: f32,
    /// Strikes once, then never again.
    pub attack_once: bool,
    /// Attacks only this entity type or family.
    pub attack_types: Option<&'static str>,
    /// While burning and empty-handed, may set the victim alight.
    pub can_spread_on_fire: bool,
    /// Strikes only within this arc ahead, in degrees.
    #[json(default = 90.0)]
    pub melee_fov: f32,
    /// Fired when a blow lands.
    pub on_attack: Trigger,
    /// Fired when a blow kills.
    pub on_kill: Trigger,
    /// Breaks off on one tick in this many; 0 never does.
    pub random_stop_interval: i32,
    /// Gives up unless a path leads all the way.
    pub require_complete_path: bool,
    /// Shortest wait before planning a new path, in seconds.
    #[json(default = 0.2)]
    pub min_path_time: f32,
    /// Longest wait before planning a new path, in seconds.
    #[json(default = 0.55)]
    pub max_path_time: f32,
    /// Beyond this many blocks, `inner_boundary_time_increase` applies.
    #[json(default = 16.0)]
    pub path_inner_boundary: f32,
    /// Extra seconds between paths to a distant target.
    #[json(default = 0.25)]
    pub inner_boundary_time_increase: f32,
    /// Beyond this many blocks, `outer_boundary_time_increase` applies instead.
    #[json(default = 32.0)]
    pub path_outer_boundary: f32,
    /// Extra seconds between paths to a very distant target.
    #[json(default = 0.5)]
    pub outer_boundary_time_increase: f32,
    /// Extra seconds before a new path when the last one failed.
    #[json(default = 0.75)]
    pub path_fail_time_increase: f32,
    /// Fastest change of pitch, in degrees per tick.
    #[json(default = 30.0)]
    pub x_max_rotation: f32,
    /// Fastest turn of the head, in degrees per tick.
    #[json(default = 30.0)]
    pub y_max_head_rotation: f32,
}
