use crate::prelude::*;

/// Invisibility keeps mobs from noticing the entity.
#[derive(Debug, Json)]
#[json(component = "minecraft:is_hidden_when_invisible")]
pub struct IsHiddenWhenInvisible;
