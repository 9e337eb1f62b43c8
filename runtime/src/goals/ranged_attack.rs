use crate::prelude::*;

/// Shoots at its target from a distance. Needs `minecraft:shooter`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.ranged_attack", unsimulated)]
pub struct RangedAttack {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Seconds between shots, longer for a farther target. Replaces the next two.
    pub attack_interval: Option<Range>,
    /// Seconds between shots at close range.
    pub attack_interval_min: f32,
    /// Seconds between shots at full range.
    pub attack_interval_max: f32,
    /// Shoots from within this many blocks.
    pub attack_radius: f32,
    /// Backs off from a target nearer than this, in blocks.
    pub attack_radius_min: f32,
    /// Seconds between the shots of a volley.
    pub burst_interval: f32,
    /// Shots per volley.
    #[json(default = 1)]
    pub burst_shots: i32,
    /// Seconds of charging before it looks charged.
    pub charge_charged_trigger: f32,
    /// Seconds of charging before a volley; 0 turns charging off.
    pub charge_shoot_trigger: f32,
    /// Swings its arm with each shot.
    pub swing: bool,
    /// Seconds with the target in sight before it stops closing in.
    #[json(default = 1.0)]
    pub target_in_sight_time: f32,
    /// The target must be within this arc ahead, in degrees.
    #[json(default = 90.0)]
    pub ranged_fov: f32,
    /// Going after a player protects the mob from despawning.
    pub set_persistent: bool,
    /// Fastest change of pitch, in degrees per tick.
    #[json(default = 30.0)]
    pub x_max_rotation: f32,
    /// Fastest turn of the head, in degrees per tick.
    #[json(default = 30.0)]
    pub y_max_head_rotation: f32,
}
