use crate::ai::BlockSearch;
use crate::prelude::*;

/// Nibbles crops until it is full.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.raid_garden", unsimulated)]
pub struct RaidGarden {
    /// Where a mob looks for a block, and how it walks there.
    #[json(flatten)]
    pub search: BlockSearch,
    /// The crops it eats.
    pub blocks: &'static [BlockMatch],
    /// Seconds between bites.
    #[json(default = 2.0)]
    pub eat_delay: f32,
    /// Seconds for which it stays full.
    #[json(default = 100.0)]
    pub full_delay: f32,
    /// Seconds from arrival to the first bite.
    pub initial_eat_delay: f32,
    /// Bites that fill it; 0 or less is no limit.
    #[json(default = 6)]
    pub max_to_eat: i32,
}
