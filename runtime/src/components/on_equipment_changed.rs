use crate::prelude::*;

/// Fires events as equipment slots fill and empty.
#[derive(Debug, Json)]
#[json(component = "minecraft:on_equipment_changed")]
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

impl Component for OnEquipmentChanged {
    fn notice(&'static self, live: &mut Live<'_>, me: EntityId, notice: &Notice<'_>) {
        if let Notice::EquipmentChanged { slot, old } = *notice
            && live[me].worn(slot).id != old.id
        {
            let is_bare = live[me].worn(slot).is_empty();
            let watching = self.slots.iter().filter(|watched| watched.slot == slot);
            let events =
                watching.filter_map(|it| if is_bare { it.on_unequip } else { it.on_equip });
            events.for_each(|event| live.fire(me, event));
        }
    }
}
