use crate::prelude::*;

/// Keeps its paths in the shade by day.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.restrict_sun", unsimulated)]
pub struct RestrictSun;
