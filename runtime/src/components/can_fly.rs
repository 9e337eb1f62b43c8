use crate::prelude::*;

/// Lets routes leave the ground.
#[derive(Debug, Json)]
#[json(component = "minecraft:can_fly")]
pub struct CanFly;
