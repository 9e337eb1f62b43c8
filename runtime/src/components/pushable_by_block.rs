use crate::prelude::*;

/// Pistons and other moving blocks shove the entity.
#[derive(Debug, Json)]
#[json(component = "minecraft:pushable_by_block", informs)]
pub struct PushableByBlock;
