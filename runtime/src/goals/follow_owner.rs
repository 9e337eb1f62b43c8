use crate::prelude::*;

/// Keeps up with its owner, teleporting when left far behind.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.follow_owner", unsimulated)]
pub struct FollowOwner {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// May teleport to catch up.
    #[json(default = true)]
    pub can_teleport: bool,
    /// Follows even just after it has sensed a vibration.
    pub ignore_vibration: bool,
    /// Without teleporting, gives up beyond this many blocks.
    #[json(default = 60.0)]
    pub max_distance: f32,
    /// How far from the owner it lands, in blocks; by default one more than `stop_distance`.
    pub post_teleport_distance: Option<f32>,
    /// Sets off when farther than this, in blocks.
    #[json(default = 10.0)]
    pub start_distance: f32,
    /// Halts this near, in blocks.
    #[json(default = 2.0)]
    pub stop_distance: f32,
}
