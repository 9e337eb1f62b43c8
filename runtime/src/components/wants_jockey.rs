use crate::prelude::*;

/// Marks the mob as looking for a mount.
#[derive(Debug, Json)]
#[json(component = "minecraft:wants_jockey", informs)]
pub struct WantsJockey;
