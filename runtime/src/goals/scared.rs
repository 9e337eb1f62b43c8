use crate::prelude::*;

/// Cowers during thunderstorms.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.scared", unsimulated)]
pub struct Scared {
    /// Whimpers on one tick in this many; 0 never does.
    #[json(alias = "sound_interval")]
    pub sound_delay: i32,
}
