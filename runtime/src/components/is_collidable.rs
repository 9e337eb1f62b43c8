use crate::prelude::*;

/// Makes the entity solid, so that others can stand on it.
#[derive(Debug, Json)]
#[json(component = "minecraft:is_collidable", unsimulated)]
pub struct IsCollidable;
