use crate::prelude::*;

/// Marks the entity as shorn.
#[derive(Debug, Json)]
#[json(component = "minecraft:is_sheared", informs)]
pub struct IsSheared;
