use crate::prelude::*;

/// Loads the weapon in its hand, such as a crossbow.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.charge_held_item", unsimulated)]
pub struct ChargeHeldItem {
    /// What it may load.
    pub items: &'static [ItemMatch],
}
