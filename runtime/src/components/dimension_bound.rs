use crate::prelude::*;

/// Portals do not take the entity.
#[derive(Debug, Json)]
#[json(component = "minecraft:dimension_bound", informs)]
pub struct DimensionBound;
