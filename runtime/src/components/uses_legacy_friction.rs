use crate::prelude::*;

/// Applies `friction_modifier` as formats before 1.26.20 did.
#[derive(Debug, Json)]
#[json(component = "minecraft:uses_legacy_friction")]
pub struct UsesLegacyFriction;
