use crate::prelude::*;

/// Marks the entity as young.
#[derive(Debug, Json)]
#[json(component = "minecraft:is_baby")]
pub struct IsBaby;
