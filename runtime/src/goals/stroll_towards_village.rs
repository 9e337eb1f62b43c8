use crate::ai::VillageTrip;
use crate::prelude::*;

/// Wanders toward a nearby village.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.stroll_towards_village", unsimulated)]
pub struct StrollTowardsVillage {
    /// A walk to a village.
    #[json(flatten)]
    pub trip: VillageTrip,
    /// Chance of starting at each opportunity, from 0 to 1.
    #[json(default = 1.0)]
    pub start_chance: f32,
}
