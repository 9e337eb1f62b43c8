use crate::ai::VillageTrip;
use crate::prelude::*;

/// Walks to somewhere inside a village.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.move_to_village", unsimulated)]
pub struct MoveToVillage {
    /// A walk to a village.
    #[json(flatten)]
    pub trip: VillageTrip,
}
