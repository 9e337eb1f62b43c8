use crate::prelude::*;

/// Sinks away from the surface.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.squid_dive", unsimulated)]
pub struct SquidDive;
