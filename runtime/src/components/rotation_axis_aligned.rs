use crate::prelude::*;

/// The entity faces only north, east, south or west.
#[derive(Debug, Json)]
#[json(component = "minecraft:rotation_axis_aligned", unsimulated)]
pub struct RotationAxisAligned;
