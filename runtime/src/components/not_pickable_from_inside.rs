use crate::prelude::*;

/// A player inside the entity's box aims past it.
#[derive(Debug, Json)]
#[json(component = "minecraft:not_pickable_from_inside", informs)]
pub struct NotPickableFromInside;
