use crate::prelude::*;

/// Stays behind closed doors at night.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.restrict_open_door", unsimulated)]
pub struct RestrictOpenDoor;
