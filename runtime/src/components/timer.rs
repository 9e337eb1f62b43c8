use crate::prelude::*;

/// Fires an event after a delay.
#[derive(Debug, Json)]
#[json(component = "minecraft:timer", unsimulated)]
pub struct Timer {
    /// The delay, in seconds.
    pub time: Range,
    /// Delays to draw from, in place of `time`.
    pub random_time_choices: &'static [TimeChoice],
    /// Each round draws its delay anew.
    #[json(default = true)]
    pub random_interval: bool,
    /// It starts over after firing.
    #[json(default = true)]
    pub looping: bool,
    /// Fired when time is up.
    pub time_down_event: Trigger,
}

/// A delay that a timer may draw.
#[derive(Debug, Json)]
pub struct TimeChoice {
    /// Seconds.
    pub value: f32,
    /// Its share of the draws.
    #[json(default = 1)]
    pub weight: i32,
}
