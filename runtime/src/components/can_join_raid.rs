use crate::prelude::*;

/// A raid nearby may recruit the mob.
#[derive(Debug, Json)]
#[json(component = "minecraft:can_join_raid", informs)]
pub struct CanJoinRaid;
