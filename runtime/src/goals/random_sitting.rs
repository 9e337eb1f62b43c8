use crate::prelude::*;

/// Sits down for a while.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.random_sitting", unsimulated)]
pub struct RandomSitting {
    /// Seconds before it may start again.
    #[json(default = 100.0, alias = "cooldown_time")]
    pub cooldown: f32,
    /// Shortest sitting, in seconds.
    #[json(default = 10.0)]
    pub min_sit_time: f32,
    /// Chance of getting up at each opportunity, from 0 to 1.
    #[json(default = 0.3)]
    pub stop_chance: f32,
    /// Chance of starting at each opportunity, from 0 to 1.
    #[json(default = 0.1)]
    pub start_chance: f32,
}
