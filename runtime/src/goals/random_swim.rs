use crate::ai::Wander;
use crate::prelude::*;

/// Swims to a random spot now and then.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.random_swim", unsimulated)]
pub struct RandomSwim {
    /// How often a mob roams, and how far.
    #[json(flatten)]
    pub wander: Wander,
    /// Stays below the top layer of water.
    #[json(default = true)]
    pub avoid_surface: bool,
}
