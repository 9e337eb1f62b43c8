use crate::prelude::*;

/// Darts about near where it was summoned.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.vex_random_move", unsimulated)]
pub struct VexRandomMove;
