use crate::prelude::*;

/// While this entity is in the world, no wandering trader arrives.
#[derive(Debug, Json)]
#[json(component = "minecraft:managed_wandering_trader")]
pub struct ManagedWanderingTrader;
