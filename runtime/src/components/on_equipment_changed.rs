use crate::prelude::*;

/// Fires events as equipment slots fill and empty.
#[derive(Debug, Json)]
#[json(component = "minecraft:on_equipment_changed", unsimulated)]
pub struct OnEquipmentChanged {
    /// The slots and their events.
    pub slots: &'static [WatchedSlot],
}

/// An equipment slot with events.
#[derive(Debug, Json)]
pub struct WatchedSlot {
    /// The slot.
    pub slot: Slot,
    /// Fired when it gets an item.
    pub on_equip: Option<EventId>,
    /// Fired when it is emptied.
    pub on_unequip: Option<EventId>,
}
