use crate::prelude::*;

/// Creeps toward its target, crouches and pounces.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.stalk_and_pounce_on_target", unsimulated)]
pub struct StalkAndPounceOnTarget {
    /// Seconds of crouching.
    #[json(default = 2.0)]
    pub interest_time: f32,
    /// Forward speed of the pounce, in blocks per tick.
    #[json(default = 0.8, alias = "leap_distance")]
    pub leap_dist: f32,
    /// Upward speed of the pounce, in blocks per tick.
    #[json(default = 0.9)]
    pub leap_height: f32,
    /// Gives up beyond this many blocks.
    #[json(default = 10.0)]
    pub max_stalk_dist: f32,
    /// Pounces from within this many blocks.
    #[json(default = 5.0)]
    pub pounce_max_dist: f32,
    /// Scales its speed while it creeps.
    #[json(default = 1.2)]
    pub stalk_speed: f32,
    /// Hits if it lands within this many blocks.
    #[json(default = 2.0)]
    pub strike_dist: f32,
    /// Blocks that it sticks in after a miss.
    pub stuck_blocks: Option<Filter>,
    /// Seconds that it stays stuck.
    #[json(default = 2.0)]
    pub stuck_time: f32,
    /// Going after a player protects the mob from despawning.
    pub set_persistent: bool,
}
