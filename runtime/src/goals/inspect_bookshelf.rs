use crate::ai::BlockSearch;
use crate::prelude::*;

/// Walks to a bookshelf and browses.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.inspect_bookshelf", unsimulated)]
pub struct InspectBookshelf {
    /// Where a mob looks for a block, and how it walks there.
    #[json(flatten)]
    pub search: BlockSearch,
    /// Random blocks tried per search; 0 tries them all.
    #[json(default = 10)]
    pub search_count: i32,
}
