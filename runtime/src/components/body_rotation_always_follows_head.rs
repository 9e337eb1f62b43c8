use crate::prelude::*;

/// The body turns with the head at once.
#[derive(Debug, Json)]
#[json(component = "minecraft:body_rotation_always_follows_head", unsimulated)]
pub struct BodyRotationAlwaysFollowsHead;
