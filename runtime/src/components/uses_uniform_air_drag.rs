use crate::prelude::*;

/// The air slows vertical and horizontal movement alike.
#[derive(Debug, Json)]
#[json(component = "minecraft:uses_uniform_air_drag")]
pub struct UsesUniformAirDrag;
