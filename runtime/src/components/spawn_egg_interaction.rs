use crate::prelude::*;

/// Using the mob's own spawn egg on it gives a baby.
#[derive(Debug, Json)]
#[json(component = "minecraft:spawn_egg_interaction", unsimulated)]
pub struct SpawnEggInteraction;
