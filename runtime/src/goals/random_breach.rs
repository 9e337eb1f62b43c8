use crate::ai::Wander;
use crate::prelude::*;

/// Leaps out of the water now and then.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.random_breach", unsimulated)]
pub struct RandomBreach {
    /// How often a mob roams, and how far.
    #[json(flatten)]
    pub wander: Wander,
    /// Seconds before it may start again.
    pub cooldown_time: f32,
}
