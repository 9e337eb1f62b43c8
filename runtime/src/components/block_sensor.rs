use crate::prelude::*;

/// Reacts to blocks being broken nearby.
#[derive(Debug, Json)]
#[json(component = "minecraft:block_sensor", unsimulated)]
pub struct BlockSensor {
    /// How far away, in blocks.
    #[json(default = 16.0, max = 32.0)]
    pub sensor_radius: f32,
    /// The blocks and their events.
    pub on_break: &'static [BrokenBlock],
    /// Which breakers count.
    pub sources: Filter,
}

/// An event for some blocks being broken.
#[derive(Debug, Json)]
pub struct BrokenBlock {
    /// The blocks.
    pub block_list: &'static [BlockMatch],
    /// The event.
    pub on_block_broken: Option<EventId>,
}
