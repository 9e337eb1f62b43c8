use crate::prelude::*;

/// An experimental sensor for nearby entities. Its fields are unpublished.
#[derive(Debug, Json)]
#[json(component = "minecraft:memory_sensor.in_range_of_entity", unsimulated)]
pub struct MemorySensorInRangeOfEntity;
