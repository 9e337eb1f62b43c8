use crate::prelude::*;

/// The entity senses vibrations.
#[derive(Debug, Json)]
#[json(component = "minecraft:vibration_listener", unsimulated)]
pub struct VibrationListener;
