//! What the slot names of commands and queries stand for.

use mobkiln_command::SlotKind;

use crate::prelude::*;

const ENDER_CHEST_SLOTS: usize = 27;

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
        (SlotKind::Hotbar, true) => 0..HOTBAR_SLOTS.into(),
        (SlotKind::Inventory, true) => HOTBAR_SLOTS.into()..size(),
        (SlotKind::Inventory | SlotKind::MountChest, false) => 0..size(),
        _ => 0..0,
    };
    worn.iter().copied().map(Place::Worn).chain(carried.map(Place::Inventory))
}

/// A player's ender chest, slot by slot. It is no [`Place`], as nothing but commands reaches it.
pub(super) fn ender_chest(entity: &Entity) -> impl Iterator<Item = &ItemStack> {
    static EMPTY: ItemStack = ItemStack::EMPTY;
    let size = if entity.is(Status::PLAYER) { ENDER_CHEST_SLOTS } else { 0 };
    entity.extra.ender_chest.iter().chain(std::iter::repeat(&EMPTY)).take(size)
}

/// Fills a slot of a player's ender chest, if there is one and `may_replace` what it holds.
pub(super) fn put_in_ender_chest(
    entity: &mut Entity,
    slot: usize,
    stack: &ItemStack,
    may_replace: impl FnOnce(&ItemStack) -> bool,
) -> bool {
    let has_room = ender_chest(entity).nth(slot).is_some_and(may_replace);
    if has_room {
        entity.extra.ender_chest.resize(ENDER_CHEST_SLOTS, ItemStack::EMPTY);
        entity.extra.ender_chest[slot] = stack.clone();
    }
    has_room
}
