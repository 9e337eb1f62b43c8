use crate::prelude::*;

/// The entity is left out of saves.
#[derive(Debug, Json)]
#[json(component = "minecraft:transient", unsimulated)]
pub struct Transient;
