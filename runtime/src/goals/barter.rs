use crate::prelude::*;

/// Pays for an item that it has admired. Needs `minecraft:barter`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.barter", unsimulated)]
pub struct Barter;
