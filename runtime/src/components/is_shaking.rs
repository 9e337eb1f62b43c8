use crate::prelude::*;

/// Clients draw the entity trembling.
#[derive(Debug, Json)]
#[json(component = "minecraft:is_shaking", informs)]
pub struct IsShaking;
