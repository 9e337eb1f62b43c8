use crate::prelude::*;

/// Cruises ahead, turning from obstacles.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.swim_wander", unsimulated)]
pub struct SwimWander {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Chance per tick of starting, from 0 to 1.
    #[json(default = 0.00833)]
    pub interval: f32,
    /// How far ahead it checks, in blocks.
    #[json(default = 5.0)]
    pub look_ahead: f32,
    /// Seconds that it cruises.
    #[json(default = 5.0)]
    pub wander_time: f32,
}
