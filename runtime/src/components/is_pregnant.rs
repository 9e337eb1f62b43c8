use crate::prelude::*;

/// Marks the entity as expecting young.
#[derive(Debug, Json)]
#[json(component = "minecraft:is_pregnant")]
pub struct IsPregnant;
