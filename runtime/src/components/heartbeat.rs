use crate::prelude::*;

/// Clients play a pulse for the entity.
#[derive(Debug, Json)]
#[json(component = "minecraft:heartbeat", informs)]
pub struct Heartbeat {
    /// Seconds between beats; 0 or less is silence.
    #[json(default = 1.0)]
    pub interval: Molang,
    /// The sound of a beat.
    #[json(default = "heartbeat")]
    pub sound_event: &'static str,
}
