use crate::prelude::*;

/// Bobs at a set depth in a liquid.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.rise_to_liquid_level", unsimulated)]
pub struct RiseToLiquidLevel {
    /// That depth below the surface, in blocks.
    pub liquid_y_offset: f32,
    /// Upward push while too deep, in blocks per tick.
    pub rise_delta: f32,
    /// Downward push while too high, in blocks per tick.
    pub sink_delta: f32,
}
