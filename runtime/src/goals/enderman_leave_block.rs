use crate::prelude::*;

/// Sets down the block it carries. `place_block` is the newer form.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.enderman_leave_block", unsimulated)]
pub struct EndermanLeaveBlock;
