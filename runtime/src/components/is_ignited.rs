use crate::prelude::*;

/// Marks the entity as lit.
#[derive(Debug, Json)]
#[json(component = "minecraft:is_ignited", informs)]
pub struct IsIgnited;
