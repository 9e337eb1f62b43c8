use crate::prelude::*;

/// The world's schedule of wandering traders looks after this one.
#[derive(Debug, Json)]
#[json(component = "minecraft:managed_wandering_trader", unsimulated)]
pub struct ManagedWanderingTrader;
