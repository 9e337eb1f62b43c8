use crate::prelude::*;

/// Counts the time that the entity spends away from water and rain.
#[derive(Debug, Json)]
#[json(component = "minecraft:drying_out_timer", unsimulated)]
pub struct DryingOutTimer {
    /// Seconds until it is dry.
    pub total_time: f32,
    /// Seconds won back by a splash of water.
    pub water_bottle_refill_time: f32,
    /// Fired when it is dry.
    pub dried_out_event: Trigger,
    /// Fired when it gets wet in time.
    pub stopped_drying_out_event: Trigger,
    /// Fired when it gets wet after drying out.
    pub recover_after_dried_out_event: Trigger,
}
