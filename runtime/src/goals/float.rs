use crate::prelude::*;

/// Paddles to keep its head above water or lava.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.float", unsimulated)]
pub struct Float {
    /// Chance per tick of a stroke upward.
    #[json(default = 0.8)]
    pub chance_per_tick_to_float: f32,
    /// Does not paddle while ridden.
    pub sink_with_passengers: bool,
    /// Seconds with its head under water before riders are thrown off.
    pub time_under_water_to_dismount_passengers: f32,
}
