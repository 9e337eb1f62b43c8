use crate::prelude::*;

/// Leaves its perch.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.dragontakeoff", unsimulated)]
pub struct Dragontakeoff;
