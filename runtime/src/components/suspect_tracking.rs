use crate::prelude::*;

/// The mob remembers where it last sensed something odd.
#[derive(Debug, Json)]
#[json(component = "minecraft:suspect_tracking")]
pub struct SuspectTracking;
