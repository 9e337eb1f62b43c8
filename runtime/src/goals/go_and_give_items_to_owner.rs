use crate::ai::Delivery;
use crate::prelude::*;

/// Throws what it carries to its owner.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.go_and_give_items_to_owner", unsimulated)]
pub struct GoAndGiveItemsToOwner {
    /// How a mob hands over what it has collected.
    #[json(flatten)]
    pub delivery: Delivery,
    /// Throws from this far, in blocks.
    #[json(default = 3.0)]
    pub reach_mob_distance: f32,
}
