use crate::prelude::*;

/// Labels that filters and selectors pick the entity out by.
#[derive(Debug, Json)]
#[json(component = "minecraft:type_family")]
pub struct TypeFamily {
    /// The labels.
    pub family: Families,
}
