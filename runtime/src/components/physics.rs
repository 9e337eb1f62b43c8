use crate::prelude::*;

/// Subjects the entity to gravity and to solid blocks.
#[derive(Debug, Json)]
#[json(component = "minecraft:physics")]
pub struct Physics {
    /// Blocks stop it.
    #[json(default = true)]
    pub has_collision: bool,
    /// It falls.
    #[json(default = true)]
    pub has_gravity: bool,
    /// When stuck in a block, it slides to the nearest gap.
    pub push_towards_closest_space: bool,
}
