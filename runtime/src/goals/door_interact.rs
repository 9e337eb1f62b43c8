use crate::prelude::*;

/// Opens doors on its path and shuts them behind it.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.door_interact", unsimulated)]
pub struct DoorInteract;
