use crate::prelude::*;

/// Gives the mob gear.
#[derive(Debug, Json)]
#[json(component = "minecraft:equipment", unsimulated)]
pub struct Equipment {
    /// Rolled for the gear.
    pub table: Option<LootTableId>,
    /// Replaces the usual odds that gear drops on death.
    pub slot_drop_chance: &'static [SlotDropChance],
}

/// The odds that one piece of gear drops.
#[derive(Debug, Json)]
#[json(shorthand = "slot")]
pub struct SlotDropChance {
    /// Where it is worn or held.
    #[json(required)]
    pub slot: Slot,
    /// From 0 to 1.
    pub drop_chance: f32,
}
