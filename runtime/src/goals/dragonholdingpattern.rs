use crate::prelude::*;

/// Circles its perch.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.dragonholdingpattern", unsimulated)]
pub struct Dragonholdingpattern;
