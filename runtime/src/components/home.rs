use crate::prelude::*;

/// Remembers where the mob spawned, and may tie it there.
#[derive(Debug, Json)]
#[json(component = "minecraft:home", unsimulated)]
pub struct Home {
    /// Which movement is tied.
    pub restriction_type: HomeRestriction,
    /// How far it may stray, in blocks.
    pub restriction_radius: i32,
    /// If any are given, home is forgotten once its block is none of these.
    pub home_block_list: &'static [BlockMatch],
}

/// Which movement stays near home.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Json)]
pub enum HomeRestriction {
    /// No movement.
    None,
    /// Wandering.
    RandomMovement,
    /// Every goal.
    AllMovement,
}
