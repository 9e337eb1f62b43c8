use crate::prelude::*;

/// Fire, burning and lava do no damage.
#[derive(Debug, Json)]
#[json(component = "minecraft:fire_immune")]
pub struct FireImmune;
