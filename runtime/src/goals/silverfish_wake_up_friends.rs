use crate::prelude::*;

/// When hurt, calls others out of nearby infested blocks.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.silverfish_wake_up_friends", unsimulated)]
pub struct SilverfishWakeUpFriends;
