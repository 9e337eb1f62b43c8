use crate::prelude::*;

/// Jets away from an attacker.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.squid_flee", unsimulated)]
pub struct SquidFlee;
