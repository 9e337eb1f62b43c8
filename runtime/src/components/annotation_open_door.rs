use crate::prelude::*;

/// Opens doors that stand on the mob's route.
#[derive(Debug, Json)]
#[json(component = "minecraft:annotation.open_door", unsimulated)]
pub struct AnnotationOpenDoor;
