use crate::ai::BlockSearch;
use crate::prelude::*;

/// Seeks out turtle eggs and tramples them.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.stomp_turtle_egg", unsimulated)]
pub struct StompTurtleEgg {
    /// Where a mob looks for a block, and how it walks there.
    #[json(flatten)]
    pub search: BlockSearch,
    /// Ticks between searches, on average.
    #[json(default = 120)]
    pub interval: i32,
    /// Random blocks tried per search; 0 tries them all.
    #[json(default = 10)]
    pub search_count: i32,
}
