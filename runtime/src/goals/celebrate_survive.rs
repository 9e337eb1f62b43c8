use crate::prelude::*;

/// Sets off fireworks after a raid is beaten.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.celebrate_survive", unsimulated)]
pub struct CelebrateSurvive {
    /// Seconds between rockets.
    #[json(default = [10.0, 20.0])]
    pub fireworks_interval: Range,
    /// How long it lasts, in seconds.
    #[json(default = 30.0)]
    pub duration: f32,
    /// Fired when the time is up.
    pub on_celebration_end_event: Trigger,
}
