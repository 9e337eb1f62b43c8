use crate::prelude::*;

/// Vanishes into a stone block, infesting it.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.silverfish_merge_with_stone", unsimulated)]
pub struct SilverfishMergeWithStone;
