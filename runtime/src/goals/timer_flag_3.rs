use crate::ai::TimedFlag;
use crate::prelude::*;

/// Raises `query.timer_flag_3` for a while.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.timer_flag_3")]
pub struct TimerFlag3 {
    /// A spell of time with an event at each end.
    #[json(flatten)]
    pub timer: TimedFlag,
}

impl Goal for TimerFlag3 {
    type State = Tick;
    const CONTROLS: Controls = Controls::empty();
    const SHOWS: Activity = Activity::TIMER_FLAG_3;

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Tick> {
        self.timer.start(cx)
    }

    fn tick(&'static self, ends_at: &mut Tick, cx: &mut MobCx<'_>) -> Step {
        self.timer.tick(*ends_at, cx)
    }
}
