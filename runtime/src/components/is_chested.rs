use crate::prelude::*;

/// Marks the entity as carrying a chest.
#[derive(Debug, Json)]
#[json(component = "minecraft:is_chested", informs)]
pub struct IsChested;
