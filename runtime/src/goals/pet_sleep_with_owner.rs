use crate::ai::BlockSearch;
use crate::prelude::*;

/// Curls up on the bed where its owner sleeps.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.pet_sleep_with_owner", unsimulated)]
pub struct PetSleepWithOwner {
    /// Where a mob looks for a block, and how it walks there.
    #[json(flatten)]
    pub search: BlockSearch,
    /// How far away the owner may be, in blocks; 0 means `search_range`.
    pub search_radius: f32,
}
