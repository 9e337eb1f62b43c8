use crate::prelude::*;

/// Climbs out of the ground.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.emerge", unsimulated)]
pub struct Emerge {
    /// Fired once it is out.
    pub on_done: Trigger,
    /// Seconds before it may start again.
    #[json(default = 0.5)]
    pub cooldown_time: f32,
    /// How long it lasts, in seconds.
    #[json(default = 5.0)]
    pub duration: f32,
}
