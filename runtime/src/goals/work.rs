use crate::ai::WorkShift;
use crate::prelude::*;

/// Works at its job site.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.work", unsimulated)]
pub struct Work {
    /// A stint at a job site.
    #[json(flatten)]
    pub shift: WorkShift,
    /// Most ticks between work sounds.
    pub sound_delay_max: i32,
    /// Fewest ticks between work sounds.
    pub sound_delay_min: i32,
}
