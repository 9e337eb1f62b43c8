use crate::ai::Escort;
use crate::prelude::*;

/// Marches with a patrol's captain. `follow_target_leader` is the newer form.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.follow_target_captain", unsimulated)]
pub struct FollowTargetCaptain {
    /// How a mob keeps up with a leader.
    #[json(flatten)]
    pub escort: Escort,
}
