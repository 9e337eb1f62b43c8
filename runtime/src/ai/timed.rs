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
    /// Fired when it ends or is interrupted.
    pub on_end: Trigger,
}
