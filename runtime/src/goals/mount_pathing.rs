use crate::prelude::*;

/// Carries a mob that rides it toward that rider's target.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.mount_pathing", unsimulated)]
pub struct MountPathing {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Halts this near the target, in blocks.
    pub target_dist: f32,
    /// Keeps after the target when a path runs out.
    pub track_target: bool,
}
