use crate::prelude::*;

/// Comes down onto its perch.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.dragonlanding", unsimulated)]
pub struct Dragonlanding;
