use crate::prelude::*;

/// Rises and dissolves slowly as it dies.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.dragondeath", unsimulated)]
pub struct Dragondeath;
