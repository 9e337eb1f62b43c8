use crate::prelude::*;

/// Courts another villager when there is food and a spare bed.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.make_love", unsimulated)]
pub struct MakeLove;
