use crate::prelude::*;

/// Batters down a door in its way.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.break_door", unsimulated)]
pub struct BreakDoor;
