use crate::prelude::*;

/// Lights its fuse near its target, and puts it out when that gets away. Needs `minecraft:explode`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.swell", unsimulated)]
pub struct Swell {
    /// Lights it within this many blocks.
    #[json(default = 10.0)]
    pub start_distance: f32,
    /// Puts it out beyond this many blocks.
    #[json(default = 2.0)]
    pub stop_distance: f32,
}
