use crate::ai::TimedFlag;
use crate::prelude::*;

/// Raises `query.timer_flag_3` for a while.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.timer_flag_3", unsimulated)]
pub struct TimerFlag3 {
    /// A spell of time with an event at each end.
    #[json(flatten)]
    pub timer: TimedFlag,
}
