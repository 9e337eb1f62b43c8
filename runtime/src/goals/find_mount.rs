use crate::prelude::*;

/// Walks to something that it can ride and climbs on.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.find_mount", unsimulated)]
pub struct FindMount {
    /// Keeps out of water on the way.
    pub avoid_water: bool,
    /// Failed paths before it gives up.
    #[json(default = 20)]
    pub max_failed_attempts: i32,
    /// Mounts from this far, in blocks; negative means its melee reach.
    #[json(default = -1.0)]
    pub mount_distance: f32,
    /// Ticks before it sets off.
    pub start_delay: i32,
    /// Only while it has a target.
    pub target_needed: bool,
    /// How far it looks, in blocks; 0 means its follow range.
    pub within_radius: f32,
}
