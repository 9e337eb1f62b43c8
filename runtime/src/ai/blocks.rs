//! Finding a block and walking to it.

use crate::prelude::*;

/// Where a mob looks for a block, and how it walks there.
#[derive(Debug, Json)]
pub struct BlockSearch {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// How far it looks sideways, in blocks; 0 means the built-in 8.
    pub search_range: i32,
    /// How far it looks up and down, in blocks.
    #[json(default = 1)]
    pub search_height: i32,
    /// How near counts as arrived, in blocks.
    #[json(default = 0.5)]
    pub goal_radius: f32,
}

/// What fills a block that is not solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json)]
pub enum Material {
    /// Any liquid.
    Any,
    /// Nothing.
    Air,
    /// Water.
    Water,
    /// Lava.
    Lava,
}

/// Which of several matching blocks is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json)]
pub enum BlockChoice {
    /// The closest.
    Nearest,
    /// Any, with equal odds.
    Random,
}
