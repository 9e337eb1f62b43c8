use crate::ai::Delivery;
use crate::prelude::*;

/// Throws what it carries at a note block that it has heard.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.go_and_give_items_to_noteblock", unsimulated)]
pub struct GoAndGiveItemsToNoteblock {
    /// How a mob hands over what it has collected.
    #[json(flatten)]
    pub delivery: Delivery,
    /// Throws from this far, in blocks.
    #[json(default = 3.0)]
    pub reach_block_distance: f32,
    /// Seconds for which a note keeps its interest.
    #[json(default = 30.0)]
    pub listen_time: f32,
}
