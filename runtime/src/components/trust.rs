use crate::prelude::*;

/// A baby trusts the players who fed its parents.
#[derive(Debug, Json)]
#[json(component = "minecraft:trust")]
pub struct Trust;
