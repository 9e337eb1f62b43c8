use crate::ai::BlockSearch;
use crate::prelude::*;

/// Leaves the water for dry ground.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.move_to_land", unsimulated)]
pub struct MoveToLand {
    /// Where a mob looks for a block, and how it walks there.
    #[json(flatten)]
    pub search: BlockSearch,
    /// Random blocks tried per search; 0 tries them all.
    #[json(default = 10)]
    pub search_count: i32,
}
