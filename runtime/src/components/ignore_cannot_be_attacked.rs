use crate::prelude::*;

/// Lets the entity attack those with `cannot_be_attacked`.
#[derive(Debug, Json)]
#[json(component = "minecraft:ignore_cannot_be_attacked")]
pub struct IgnoreCannotBeAttacked {
    /// Which of them.
    pub filters: Filter,
}
