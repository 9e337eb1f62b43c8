//! What the slot names of commands and queries stand for.

use mobkiln_command::SlotKind;

use crate::prelude::*;

const HOTBAR_SLOTS: u16 = 9;

/// An entity's places of one kind, in the order of their numbers.
#[inline]
pub(crate) fn places(entity: &Entity, kind: SlotKind) -> impl Iterator<Item = Place> + use<> {
    let worn: &[Slot] = match kind {
        SlotKind::MainHand => &[Slot::MainHand],
        SlotKind::OffHand => &[Slot::OffHand],
        SlotKind::Head => &[Slot::Head],
        SlotKind::Chest => &[Slot::Chest],
        SlotKind::Legs => &[Slot::Legs],
        SlotKind::Feet => &[Slot::Feet],
        SlotKind::Body | SlotKind::MountArmor => &[Slot::Body],
        SlotKind::Saddle => &[Slot::Saddle],
        SlotKind::Equippable => &[Slot::Saddle, Slot::Body],
        SlotKind::Hotbar | SlotKind::Inventory | SlotKind::MountChest | SlotKind::EnderChest => &[],
    };
    let size = || entity.extra.inventory.len() as u16;
    let carried = match (kind, entity.is(Status::PLAYER)) {
        (SlotKind::Hotbar, true) => 0..HOTBAR_SLOTS,
        (SlotKind::Inventory, true) => HOTBAR_SLOTS..size(),
        (SlotKind::Inventory | SlotKind::MountChest, false) => 0..size(),
        _ => 0..0,
    };
    worn.iter().copied().map(Place::Worn).chain(carried.map(Place::Inventory))
}
