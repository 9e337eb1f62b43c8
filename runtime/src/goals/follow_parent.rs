use crate::prelude::*;

/// As a baby, stays near an adult of its type: one within 8 blocks, until 3 blocks away.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.follow_parent", unsimulated)]
pub struct FollowParent {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
}
