use crate::prelude::*;

/// Bucks about under a rider until it is tamed or throws them.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.run_around_like_crazy", unsimulated)]
pub struct RunAroundLikeCrazy {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
}
