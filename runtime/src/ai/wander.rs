//! Roaming to random spots.

use crate::prelude::*;

/// How often a mob roams, and how far.
#[derive(Debug, Json)]
pub struct Wander {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Starts on one tick in this many, on average.
    #[json(default = 120)]
    pub interval: i32,
    /// How far sideways a destination may lie, in blocks.
    #[json(default = 10, min = 1)]
    pub xz_dist: i32,
    /// How far up or down a destination may lie, in blocks.
    #[json(default = 7)]
    pub y_dist: i32,
}
