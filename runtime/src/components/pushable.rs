use crate::prelude::*;

/// What can shove the entity. Formats from 1.26.10 use `pushable_by_entity` and
/// `pushable_by_block`.
#[derive(Debug, Json)]
#[json(component = "minecraft:pushable")]
pub struct Pushable {
    /// Other entities can.
    #[json(default = true)]
    pub is_pushable: bool,
    /// Pistons can.
    #[json(default = true, unsimulated)]
    pub is_pushable_by_piston: bool,
}
