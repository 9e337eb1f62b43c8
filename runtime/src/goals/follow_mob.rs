use crate::prelude::*;

/// Tags along with a nearby mob.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.follow_mob", unsimulated)]
pub struct FollowMob {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Whom it follows.
    pub filters: Filter,
    /// Followed in preference to others.
    pub preferred_actor_type: Option<EntityRef>,
    /// How far it looks sideways, in blocks.
    pub search_range: i32,
    /// Halts this near, in blocks.
    #[json(default = 2.0)]
    pub stop_distance: f32,
    /// Stays within the bounds that `minecraft:home` sets.
    #[json(default = true)]
    pub use_home_position_restriction: bool,
}
