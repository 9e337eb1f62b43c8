use crate::prelude::*;

/// Marks the entity as charged, like a creeper after lightning.
#[derive(Debug, Json)]
#[json(component = "minecraft:is_charged", unsimulated)]
pub struct IsCharged;
