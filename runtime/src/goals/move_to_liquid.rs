use crate::ai::{BlockSearch, Material};
use crate::prelude::*;

/// Returns to a liquid.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.move_to_liquid", unsimulated)]
pub struct MoveToLiquid {
    /// Where a mob looks for a block, and how it walks there.
    #[json(flatten)]
    pub search: BlockSearch,
    /// The liquid it seeks.
    pub material_type: Material,
    /// Random blocks tried per search; 0 tries them all.
    #[json(default = 10)]
    pub search_count: i32,
}
