use crate::prelude::*;

/// Fires an event as its time of day comes round.
#[derive(Debug, Json)]
#[json(component = "minecraft:scheduler", unsimulated)]
pub struct Scheduler {
    /// The first whose filters pass is the current one.
    pub scheduled_events: &'static [Trigger],
    /// The shortest wait before a change, in seconds.
    pub min_delay_secs: f32,
    /// The longest wait, in seconds.
    pub max_delay_secs: f32,
}
