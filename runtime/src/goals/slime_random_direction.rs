use crate::prelude::*;

/// Picks a new heading now and then.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.slime_random_direction", unsimulated)]
pub struct SlimeRandomDirection {
    /// Up to this many whole seconds are added to each wait.
    #[json(default = 3)]
    pub add_random_time_range: i32,
    /// Shortest wait between turns, in seconds.
    #[json(default = 2.0)]
    pub min_change_direction_time: f32,
    /// Widest turn, in degrees.
    #[json(default = 360.0)]
    pub turn_range: f32,
}
