use crate::prelude::*;

/// Pulses gently through the water.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.squid_idle", unsimulated)]
pub struct SquidIdle;
