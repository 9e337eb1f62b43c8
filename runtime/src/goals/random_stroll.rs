use crate::ai::Wander;
use crate::prelude::*;

/// Walks to a random spot now and then.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.random_stroll", unsimulated)]
pub struct RandomStroll {
    /// How often a mob roams, and how far.
    #[json(flatten)]
    pub wander: Wander,
}
