use crate::ai::TimedFlag;
use crate::prelude::*;

/// Raises `query.timer_flag_1` for a while.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.timer_flag_1", unsimulated)]
pub struct TimerFlag1 {
    /// A spell of time with an event at each end.
    #[json(flatten)]
    pub timer: TimedFlag,
}
