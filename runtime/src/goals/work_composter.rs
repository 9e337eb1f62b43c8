use crate::ai::WorkShift;
use crate::prelude::*;

/// Turns spare seeds into bone meal at its composter.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.work_composter", unsimulated)]
pub struct WorkComposter {
    /// A stint at a job site.
    #[json(flatten)]
    pub shift: WorkShift,
    /// Most uses per stint.
    #[json(default = 1)]
    pub block_interaction_max: i32,
    /// Takes the bone meal out.
    #[json(default = true)]
    pub can_empty_composter: bool,
    /// Puts seeds in.
    #[json(default = true)]
    pub can_fill_composter: bool,
    /// Most items per use.
    #[json(default = 20)]
    pub items_per_use_max: i32,
    /// Items of each kind that it keeps.
    #[json(default = 10)]
    pub min_item_count: i32,
    /// Most ticks between uses.
    #[json(default = 200)]
    pub use_block_max: i32,
    /// Fewest ticks between uses.
    #[json(default = 100)]
    pub use_block_min: i32,
}
