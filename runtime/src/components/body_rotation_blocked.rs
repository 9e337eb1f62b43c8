use crate::prelude::*;

/// Clients never turn the body toward where the entity faces.
#[derive(Debug, Json)]
#[json(component = "minecraft:body_rotation_blocked", informs)]
pub struct BodyRotationBlocked;
