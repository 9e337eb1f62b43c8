use crate::prelude::*;

/// A rider can charge the mount's jump.
#[derive(Debug, Json)]
#[json(component = "minecraft:can_power_jump", unsimulated)]
pub struct CanPowerJump;
