use crate::prelude::*;

/// Tosses spare items to those who want them. Needs `minecraft:shareables`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.share_items", unsimulated)]
pub struct ShareItems {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// How far it looks, in blocks.
    #[json(default = 1.0)]
    pub max_dist: f32,
    /// Which entities qualify.
    pub entity_types: &'static [EntityMatch],
    /// How near counts as arrived, in blocks.
    #[json(default = 0.5)]
    pub goal_radius: f32,
}
