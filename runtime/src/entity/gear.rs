//! What entities hold, wear and carry.

use crate::prelude::*;

/// How many stacks a player carries.
pub const PLAYER_INVENTORY_SLOTS: usize = 36;
/// How many of those are the hotbar.
pub(crate) const HOTBAR_SLOTS: u8 = 9;

/// Somewhere on an entity that holds a stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub enum Place {
    /// A hand or a piece of armor.
    Worn(Slot),
    /// A slot of its inventory.
    Inventory(u16),
}

impl From<Slot> for Place {
    fn from(slot: Slot) -> Self {
        Self::Worn(slot)
    }
}

/// The items in an entity's [`Slot`]s.
#[derive(Clone, Debug, Default, State)]
pub(crate) struct Gear {
    stacks: Option<Box<[ItemStack; Slot::ALL.len()]>>,
    /// One bit per slot whose item was given or picked up, and so always drops.
    pub(crate) always_drops: u8,
}

static EMPTY: ItemStack = ItemStack::EMPTY;

impl Entity {
    /// The item in a hand or armor slot.
    #[inline]
    pub fn worn(&self, slot: Slot) -> &ItemStack {
        self.item(Place::Worn(slot))
    }

    /// The item in its main hand.
    #[inline]
    pub fn held(&self) -> &ItemStack {
        self.worn(Slot::MainHand)
    }

    /// Whether either hand holds one of `items`.
    pub fn holds_any(&self, items: &[ItemMatch]) -> bool {
        Slot::HANDS.iter().any(|&hand| items.iter().any(|item| item.matches(self.worn(hand))))
    }

    /// The stack in a place; empty if the entity has no such place.
    #[inline]
    pub fn item(&self, place: Place) -> &ItemStack {
        match self.resolve(place) {
            Place::Worn(slot) => self.gear.stacks.as_ref().map(|stacks| &stacks[slot as usize]),
            Place::Inventory(slot) => self.extra.inventory.get(usize::from(slot)),
        }
        .unwrap_or(&EMPTY)
    }

    /// Whether the item in a slot was given or picked up, and so is sure to drop at death.
    pub(crate) fn always_drops(&self, slot: Slot) -> bool {
        self.gear.always_drops & 1 << slot as u8 != 0
    }

    /// Every place that it has, each once.
    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let worn = &Slot::ALL[usize::from(self.is(Status::PLAYER))..];
        let carried = (0..self.extra.inventory.len() as u16).map(Place::Inventory);
        worn.iter().copied().map(Place::Worn).chain(carried)
    }

    /// A player's main hand is a slot of the hotbar.
    #[inline]
    fn resolve(&self, place: Place) -> Place {
        if place == Place::Worn(Slot::MainHand) && self.is(Status::PLAYER) {
            Place::Inventory(self.extra.selected_slot.into())
        } else {
            place
        }
    }
}

impl Live<'_> {
    /// Puts a stack in a place and returns what was there. If the entity has no such place, the
    /// stack comes back.
    pub fn replace_item(&mut self, id: EntityId, place: Place, stack: ItemStack) -> ItemStack {
        let Some(entity) = self.entity_mut(id) else { return stack };
        let is_player = entity.is(Status::PLAYER);
        let stack = if stack.is_empty() { ItemStack::EMPTY } else { stack };
        let place = entity.resolve(place);
        let kept = match place {
            _ if *entity.item(place) == stack => return stack,
            Place::Worn(slot) => {
                entity.gear.always_drops &= !(1 << slot as u8);
                let empty = || Box::new([ItemStack::EMPTY; _]);
                &mut entity.gear.stacks.get_or_insert_with(empty)[slot as usize]
            }
            Place::Inventory(slot) if usize::from(slot) < entity.extra.inventory.len() => {
                &mut entity.extra.inventory[usize::from(slot)]
            }
            Place::Inventory(_) => return stack,
        };
        let old = std::mem::replace(kept, stack.clone());
        if is_player {
            self.reindex(id);
            self.output(Output::PlayerItem { player: id, place, stack });
        }
        self.wake::<crate::components::Equippable>(id);
        if let Place::Worn(slot) = place {
            self.notify(id, &Notice::EquipmentChanged { slot, old: &old });
        }
        old
    }

    /// Changes the stack in a place.
    pub fn edit_item<T>(
        &mut self,
        id: EntityId,
        place: Place,
        edit: impl FnOnce(&mut ItemStack) -> T,
    ) -> T {
        let mut stack = self.entity(id).map_or(&EMPTY, |entity| entity.item(place)).clone();
        let always_drops = self.entity(id).map_or(0, |entity| entity.gear.always_drops);
        let result = edit(&mut stack);
        self.replace_item(id, place, stack);
        if let Some(entity) = self.entity_mut(id) {
            entity.gear.always_drops = always_drops;
        }
        result
    }

    /// Takes one item off the stack in a place.
    pub fn take_one(&mut self, id: EntityId, place: impl Into<Place>) -> ItemStack {
        self.edit_item(id, place.into(), |stack| stack.split(1))
    }

    /// Equips an item that will always drop at death, and returns what was there.
    pub(crate) fn equip_for_keeps(
        &mut self,
        id: EntityId,
        slot: Slot,
        stack: ItemStack,
    ) -> ItemStack {
        let old = self.replace_item(id, slot.into(), stack);
        if let Some(entity) = self.entity_mut(id) {
            entity.gear.always_drops |= 1 << slot as u8;
        }
        old
    }
}
