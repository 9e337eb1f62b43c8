use crate::prelude::*;

/// Leads the way to sunken treasure.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.find_underwater_treasure", unsimulated)]
pub struct FindUnderwaterTreasure {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// How far it looks sideways, in blocks.
    pub search_range: i32,
    /// Halts this near, in blocks.
    #[json(default = 2.0)]
    pub stop_distance: f32,
}
