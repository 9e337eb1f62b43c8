use crate::prelude::*;

/// Lets the entity go up ladders and vines.
#[derive(Debug, Json)]
#[json(component = "minecraft:can_climb")]
pub struct CanClimb;
