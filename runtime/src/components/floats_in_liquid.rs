use crate::prelude::*;

/// The entity rises to the top of liquids.
#[derive(Debug, Json)]
#[json(component = "minecraft:floats_in_liquid")]
pub struct FloatsInLiquid;
