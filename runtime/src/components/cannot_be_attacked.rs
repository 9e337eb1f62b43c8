use crate::prelude::*;

/// Only entities with `ignore_cannot_be_attacked` can attack this one.
#[derive(Debug, Json)]
#[json(component = "minecraft:cannot_be_attacked", unsimulated)]
pub struct CannotBeAttacked;
