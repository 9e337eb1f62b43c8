use crate::ai::Escort;
use crate::prelude::*;

/// Marches with a leader.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.follow_target_leader", unsimulated)]
pub struct FollowTargetLeader {
    /// How a mob keeps up with a leader.
    #[json(flatten)]
    pub escort: Escort,
    /// Seeks a new leader whenever it has none.
    pub always_look_for_leader: bool,
    /// Who can lead.
    pub leader_filters: Filter,
    /// Ticks between searches.
    #[json(default = 20)]
    pub search_cooldown: i32,
}
