use crate::prelude::*;

/// Waits for a villager that is courting it.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.receive_love", unsimulated)]
pub struct ReceiveLove;
