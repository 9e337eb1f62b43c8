use crate::prelude::*;

/// Clients still draw the entity while it is invisible.
#[derive(Debug, Json)]
#[json(component = "minecraft:renders_when_invisible", informs)]
pub struct RendersWhenInvisible;
