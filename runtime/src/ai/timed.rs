//! Goals that only mark time.

use crate::prelude::*;

/// A spell of time with an event at each end.
#[derive(Debug, Json)]
pub struct TimedFlag {
    /// How long it lasts, in seconds.
    pub duration_range: Range,
    /// Seconds before it may start again.
    pub cooldown_range: Range,
    /// Fired as it begins.
    pub on_start: Trigger,
    /// Fired when its time is up.
    pub on_end: Trigger,
}

impl TimedFlag {
    /// Starts the spell, and says when it is over.
    pub(crate) fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Tick> {
        cx.trigger(&self.on_start, None);
        Some(cx.now.after(self.duration_range.sample_ticks(cx.rng)))
    }

    pub(crate) fn tick(&'static self, ends_at: Tick, cx: &mut MobCx<'_>) -> Step {
        if cx.now < ends_at {
            return Step::Until(ends_at);
        }
        cx.trigger(&self.on_end, None);
        cx.rest_after_event(self.cooldown_range.sample_ticks(cx.rng));
        Step::Done
    }
}
