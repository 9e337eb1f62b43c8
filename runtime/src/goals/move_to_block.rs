use crate::ai::{BlockChoice, BlockSearch};
use crate::prelude::*;

/// Walks to a certain block and lingers there.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.move_to_block", unsimulated)]
pub struct MoveToBlock {
    /// Where a mob looks for a block, and how it walks there.
    #[json(flatten)]
    pub search: BlockSearch,
    /// The blocks it seeks.
    pub target_blocks: &'static [BlockMatch],
    /// A further test of each block.
    pub target_block_filters: Filter,
    /// Added to the block's position, in blocks.
    pub target_offset: Vec3,
    /// Which block it takes.
    pub target_selection_method: BlockChoice,
    /// Ticks between searches, on average.
    #[json(default = 20)]
    pub tick_interval: i32,
    /// Seconds that it lingers.
    pub stay_duration: f32,
    /// Fired on arrival.
    pub on_reach: &'static [Trigger],
    /// Fired when it has lingered the whole time.
    pub on_stay_completed: &'static [Trigger],
    /// Chance of starting at each opportunity, from 0 to 1.
    #[json(default = 1.0)]
    pub start_chance: f32,
}
