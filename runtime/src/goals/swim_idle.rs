use crate::prelude::*;

/// Rests in the water.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.swim_idle", unsimulated)]
pub struct SwimIdle {
    /// Seconds of rest.
    #[json(default = 5.0)]
    pub idle_time: f32,
    /// Chance per tick of starting, from 0 to 1.
    #[json(default = 0.1)]
    pub success_rate: f32,
}
