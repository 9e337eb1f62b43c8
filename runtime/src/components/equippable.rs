use crate::prelude::*;

/// Slots that players fill with a saddle, armor or the like.
#[derive(Debug, Json)]
#[json(component = "minecraft:equippable", unsimulated)]
pub struct Equippable {
    /// The slots.
    pub slots: &'static [EquippableSlot],
}

/// A slot that a player can fill.
#[derive(Debug, Json)]
pub struct EquippableSlot {
    /// Its index in the inventory.
    pub slot: i32,
    /// What fits.
    pub accepted_items: &'static [ItemMatch],
    /// The item that stands for the slot while it is empty.
    pub item: Option<ItemMatch>,
    /// Label of the touch button.
    pub interact_text: Option<&'static str>,
    /// Fired when it is filled.
    pub on_equip: Trigger,
    /// Fired when it is emptied.
    pub on_unequip: Trigger,
}
