use crate::prelude::*;

/// The entity never despawns on its own.
#[derive(Debug, Json)]
#[json(component = "minecraft:persistent", unsimulated)]
pub struct Persistent;
