use crate::prelude::*;

/// Jumps and cheers after winning a raid.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.celebrate", unsimulated)]
pub struct Celebrate {
    /// The cheer.
    #[json(default = "celebrate")]
    pub celebration_sound: &'static str,
    /// Seconds between jumps.
    #[json(default = [1.0, 3.5])]
    pub jump_interval: Range,
    /// How long it lasts, in seconds.
    #[json(default = 30.0)]
    pub duration: f32,
    /// Fired when the time is up.
    pub on_celebration_end_event: Trigger,
    /// Seconds between sounds.
    #[json(default = [2.0, 7.0])]
    pub sound_interval: Range,
}
