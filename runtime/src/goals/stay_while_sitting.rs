use crate::prelude::*;

/// Stays put while told to sit.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.stay_while_sitting", unsimulated)]
pub struct StayWhileSitting;
