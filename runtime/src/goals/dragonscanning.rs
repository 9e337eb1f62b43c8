use crate::prelude::*;

/// While perched, watches for a player to attack.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.dragonscanning", unsimulated)]
pub struct Dragonscanning;
