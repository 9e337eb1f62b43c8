use crate::prelude::*;

/// Where an entity keeps an item, written as a slot's name or an inventory index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemPlace {
    /// Worn or held.
    Equipment(Slot),
    /// In the inventory, counting from 0.
    Inventory(u16),
}

impl From<ItemPlace> for crate::Place {
    fn from(place: ItemPlace) -> Self {
        match place {
            ItemPlace::Equipment(slot) => Self::Worn(slot),
            ItemPlace::Inventory(slot) => Self::Inventory(slot),
        }
    }
}
