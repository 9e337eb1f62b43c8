use crate::prelude::*;

/// Lets the entity climb scaffolding and walk on powder snow.
#[derive(Debug, Json)]
#[json(component = "minecraft:block_climber")]
pub struct BlockClimber;
