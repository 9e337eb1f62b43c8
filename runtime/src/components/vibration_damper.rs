use crate::prelude::*;

/// The entity causes no vibrations.
#[derive(Debug, Json)]
#[json(component = "minecraft:vibration_damper")]
pub struct VibrationDamper;
