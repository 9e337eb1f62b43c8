use crate::prelude::*;

/// An experimental sensor for game events. Its fields are unpublished.
#[derive(Debug, Json)]
#[json(component = "minecraft:memory_sensor.game_event", unsimulated)]
pub struct MemorySensorGameEvent;
