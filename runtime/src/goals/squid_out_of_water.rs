use crate::prelude::*;

/// Lies helpless on land.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.squid_out_of_water", unsimulated)]
pub struct SquidOutOfWater;
