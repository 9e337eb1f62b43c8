use crate::prelude::*;

/// Winds up and launches one projectile at its target.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.fire_at_target", unsimulated)]
pub struct FireAtTarget {
    /// Distances at which it fires, in blocks; 0 is any.
    pub attack_range: Range,
    /// Where on the mob the shot starts.
    #[json(default = "middle")]
    pub owner_anchor: ShotAnchor,
    /// Added to that point, in blocks.
    pub owner_offset: Vec3,
    /// Where on the target it aims.
    #[json(default = "middle")]
    pub target_anchor: ShotAnchor,
    /// Added to that point, in blocks.
    pub target_offset: Vec3,
    /// Seconds of recovery after the shot.
    #[json(default = 0.2)]
    pub post_shoot_delay: f32,
    /// Seconds of wind-up.
    #[json(default = 0.75)]
    pub pre_shoot_delay: f32,
    /// What it launches.
    pub projectile_def: Option<EntityRef>,
    /// Seconds between attacks.
    #[json(default = 0.5)]
    pub attack_cooldown: f32,
    /// Must pass for the goal to run.
    pub filters: Filter,
    /// Fastest change of pitch, in degrees per tick.
    #[json(default = 30.0)]
    pub max_head_rotation_x: f32,
    /// Fastest turn of the head, in degrees per tick.
    #[json(default = 30.0)]
    pub max_head_rotation_y: f32,
    /// The target must be within this arc ahead, in degrees.
    #[json(default = 90.0)]
    pub ranged_fov: f32,
}

/// A point on a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json)]
pub enum ShotAnchor {
    /// The bottom of its box.
    #[json(code = 0)]
    Feet,
    /// Eye level.
    #[json(code = 1)]
    Eyes,
    /// The centre of its box.
    #[json(code = 2)]
    Middle,
}
