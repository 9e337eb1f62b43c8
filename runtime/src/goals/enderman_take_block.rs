use crate::prelude::*;

/// Picks up a loose block. `take_block` is the newer form.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.enderman_take_block", unsimulated)]
pub struct EndermanTakeBlock;
