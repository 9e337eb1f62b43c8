//! Keeping up with a leader.

use crate::prelude::*;

/// How a mob keeps up with a leader.
#[derive(Debug, Json)]
pub struct Escort {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// How far away a leader is noticed, in blocks.
    pub within_radius: f32,
    /// The gap it keeps, in blocks.
    pub follow_distance: f32,
}
