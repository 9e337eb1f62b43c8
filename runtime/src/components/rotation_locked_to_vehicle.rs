use crate::prelude::*;

/// While riding, the entity faces as its mount does.
#[derive(Debug, Json)]
#[json(component = "minecraft:rotation_locked_to_vehicle")]
pub struct RotationLockedToVehicle;
