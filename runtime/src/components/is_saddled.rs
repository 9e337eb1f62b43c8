use crate::prelude::*;

/// Marks the entity as wearing a saddle.
#[derive(Debug, Json)]
#[json(component = "minecraft:is_saddled", informs)]
pub struct IsSaddled;
