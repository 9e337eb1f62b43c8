use crate::prelude::*;

/// A rider steers the mount over the ground with the movement keys.
#[derive(Debug, Json)]
#[json(component = "minecraft:input_ground_controlled", unsimulated)]
pub struct InputGroundControlled;
