use crate::prelude::*;

/// Marks the entity as dazed.
#[derive(Debug, Json)]
#[json(component = "minecraft:is_stunned", unsimulated)]
pub struct IsStunned;
