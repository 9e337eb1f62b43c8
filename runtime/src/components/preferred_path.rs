use crate::prelude::*;

/// Makes the mob favour some floors when it plans a route.
#[derive(Debug, Json)]
#[json(component = "minecraft:preferred_path")]
pub struct PreferredPath {
    /// Floors with their own cost.
    pub preferred_path_blocks: &'static [PathCost],
    /// The cost of a step on any other.
    pub default_block_cost: f32,
    /// The extra cost of a step up.
    pub jump_cost: i32,
    /// The deepest drop that it takes, in blocks.
    #[json(default = 3)]
    pub max_fall_blocks: i32,
}

/// The cost of stepping on some blocks.
#[derive(Debug, Json)]
pub struct PathCost {
    /// The blocks.
    pub blocks: &'static [BlockMatch],
    /// Lower is preferred.
    pub cost: f32,
}
