use crate::prelude::*;

/// The air slows vertical and horizontal movement alike.
#[derive(Debug, Json)]
#[json(component = "minecraft:uses_uniform_air_drag", unsimulated)]
pub struct UsesUniformAirDrag;
