use crate::prelude::*;

/// Burrows out of the world when nothing has disturbed it for a while.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.dig", unsimulated)]
pub struct Dig {
    /// Leaves even if it has a name.
    pub allow_dig_when_named: bool,
    /// Daylight makes it leave too.
    pub digs_in_daylight: bool,
    /// Seconds of quiet before it digs.
    pub idle_time: f32,
    /// A new suspicion restarts the wait.
    pub suspicion_is_disturbance: bool,
    /// A vibration restarts the wait.
    pub vibration_is_disturbance: bool,
    /// How long it lasts, in seconds.
    pub duration: f32,
    /// Fired as it begins.
    pub on_start: Trigger,
}
