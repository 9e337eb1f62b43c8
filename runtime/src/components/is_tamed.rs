use crate::prelude::*;

/// Marks the entity as tame.
#[derive(Debug, Json)]
#[json(component = "minecraft:is_tamed")]
pub struct IsTamed;
