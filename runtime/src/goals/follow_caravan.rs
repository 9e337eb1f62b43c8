use crate::prelude::*;

/// Joins the line behind a leashed mob.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.follow_caravan", unsimulated)]
pub struct FollowCaravan {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Most mobs in one line.
    #[json(default = 1)]
    pub entity_count: i32,
    /// Which entities qualify.
    pub entity_types: &'static [EntityMatch],
}
