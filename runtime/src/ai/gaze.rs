//! Watching another entity.

use crate::prelude::*;

/// When a mob watches someone, and for how long.
#[derive(Debug, Json)]
pub struct Gaze {
    /// How far away it notices them, in blocks.
    #[json(default = 8.0, alias = "target_distance")]
    pub look_distance: f32,
    /// Chance per tick of starting, from 0 to 1.
    #[json(default = 0.02)]
    pub probability: f32,
    /// Seconds that a look lasts.
    #[json(default = [2.0, 4.0])]
    pub look_time: Range,
    /// Width of its field of view, in degrees.
    #[json(default = 360.0)]
    pub angle_of_view_horizontal: f32,
    /// Height of its field of view, in degrees.
    #[json(default = 360.0)]
    pub angle_of_view_vertical: f32,
}
