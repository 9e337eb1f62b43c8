use crate::prelude::*;

/// Lets the entity climb scaffolding and the like.
#[derive(Debug, Json)]
#[json(component = "minecraft:block_climber", unsimulated)]
pub struct BlockClimber;
