use crate::prelude::*;

/// Lies on its back for a while.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.lay_down", unsimulated)]
pub struct LayDown {
    /// Gets up on one tick in this many, on average.
    #[json(default = 120)]
    pub random_stop_interval: i32,
    /// Starts on one tick in this many, on average.
    #[json(default = 120)]
    pub interval: i32,
}
