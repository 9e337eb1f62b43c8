use crate::prelude::*;

/// Lets such entities rest on top of one another.
#[derive(Debug, Json)]
#[json(component = "minecraft:is_stackable", unsimulated)]
pub struct IsStackable;
