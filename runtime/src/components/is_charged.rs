use crate::prelude::*;

/// Marks the entity as charged, like a creeper after lightning, for filters to test.
#[derive(Debug, Json)]
#[json(component = "minecraft:is_charged")]
pub struct IsCharged;
