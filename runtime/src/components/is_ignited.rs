use crate::prelude::*;

/// Marks the entity as lit.
#[derive(Debug, Json)]
#[json(component = "minecraft:is_ignited", unsimulated)]
pub struct IsIgnited;
