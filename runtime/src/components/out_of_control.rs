use crate::prelude::*;

/// Marks a boat as caught in a bubble column, beyond its rider's steering.
#[derive(Debug, Json)]
#[json(component = "minecraft:out_of_control")]
pub struct OutOfControl;
