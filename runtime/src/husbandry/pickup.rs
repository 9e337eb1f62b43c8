//! What a mob wants of the items on the ground, and taking it.

use crate::components::{CanJoinRaid, EquipItem, Shareable, Shareables};
use crate::prelude::*;

/// How a goal has its mob pick things up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pickup {
    /// Also items that `minecraft:shareables` does not list.
    pub any_item: bool,
    /// Items may go into a hand or onto the body, not only into the inventory.
    pub equips: bool,
}

/// What a mob would do with a stack.
#[derive(Clone, Copy, Debug)]
struct Wish {
    /// Where it goes, if not into the inventory.
    slot: Option<Slot>,
    count: u16,
}

impl Entity {
    /// Its `minecraft:shareables` entry for a stack.
    pub(crate) fn shareable(&self, stack: &ItemStack) -> Option<&'static Shareable> {
        self.get::<Shareables>()?.items.iter().find(|entry| entry.item.matches(stack))
    }

    /// Where it would wear a stack, if that is armor and it puts armor on.
    pub(crate) fn armor_slot_for(&self, stack: &ItemStack, facts: &ItemFacts) -> Option<Slot> {
        let rules = self.get::<EquipItem>().filter(|_| self.has::<crate::goals::EquipItem>())?;
        let slot = Slot::from(facts.worn_on?);
        let is_armor = matches!(slot, Slot::Head | Slot::Chest | Slot::Legs | Slot::Feet);
        (is_armor && rules.can_wear_armor && !stack.is_any(rules.excluded_items)).then_some(slot)
    }

    /// How many items that `counts` accepts are in its inventory.
    pub(crate) fn count_carried(&self, counts: impl Fn(&ItemStack) -> bool) -> u32 {
        self.extra
            .inventory
            .iter()
            .filter(|stack| counts(stack))
            .map(|stack| u32::from(stack.count))
            .sum()
    }
}

impl Pickup {
    /// Whether `mob` would take any of a stack.
    pub(crate) fn wants(self, registry: &Registry, mob: &Entity, stack: &ItemStack) -> bool {
        self.wish(registry, mob, stack).is_some()
    }

    /// The mob takes what it wants of a dropped item, and drops what that replaces. Returns whether
    /// it took anything.
    pub(crate) fn take(self, live: &mut Live<'_>, me: EntityId, item: EntityId) -> bool {
        let wish = live
            .entity(item)
            .filter(|it| it.is_collectable(live.now()))
            .and_then(|item| self.wish(live.registry, &live[me], item.held()));
        let Some(Wish { slot, count }) = wish else { return false };
        let taken = live.take_dropped(item, count);
        let spare = match slot {
            Some(slot) => live.equip_for_keeps(me, slot, taken),
            None => live.stow(me, taken),
        };
        live.drop_item(live[me].center(), spare);
        live[me].status.insert(Status::PERSISTENT);
        true
    }

    fn wish(self, registry: &Registry, mob: &Entity, stack: &ItemStack) -> Option<Wish> {
        let (shareables, entry) = (mob.get::<Shareables>(), mob.shareable(stack));
        let is_listed = entry.is_some() || shareables.is_some_and(|it| it.all_items);
        let has_one = || Slot::ALL.iter().any(|&slot| mob.worn(slot).id == stack.id);
        if stack.is_empty()
            || !is_listed && !self.any_item
            || shareables.is_some_and(|it| it.singular_pickup) && has_one()
        {
            return None;
        }
        if entry.is_some_and(|it| it.admire || it.barter) {
            let slot = Some(Slot::OffHand);
            return mob.worn(Slot::OffHand).is_empty().then_some(Wish { slot, count: 1 });
        }
        let facts = registry.items.get(stack.id);
        let slot = (self.equips && !entry.is_some_and(|it| it.stored_in_inventory))
            .then(|| slot_for(mob, stack, facts));
        if let Some(slot) = slot.flatten() {
            return Some(Wish { slot: Some(slot), count: 1 });
        }
        let limit = |amount: i32| u32::try_from(amount).unwrap_or(u32::MAX);
        let most = entry.map(|it| it.max_amount).or(shareables.map(|it| it.all_items_max_amount));
        let wanted =
            most.map_or(u32::MAX, limit).saturating_sub(mob.count_carried(|it| it.id == stack.id));
        let fits = |slot: &&ItemStack| slot.is_empty() || slot.can_merge(stack);
        let room = mob
            .extra
            .inventory
            .iter()
            .filter(fits)
            .map(|slot| u32::from(facts.stack_size.saturating_sub(slot.count)));
        let count = wanted.min(room.sum()).min(entry.map_or(u32::MAX, |it| limit(it.pickup_limit)));
        (count > 0).then_some(Wish { slot: None, count: count.min(stack.count.into()) as u16 })
    }
}

/// Where a mob would hold or wear a stack, if it is better than what is there.
fn slot_for(mob: &Entity, stack: &ItemStack, facts: &ItemFacts) -> Option<Slot> {
    if stack.is(ItemId::BANNER) && mob.has::<CanJoinRaid>() {
        return mob.worn(Slot::Chest).is_empty().then_some(Slot::Chest);
    }
    let rules = mob.get::<EquipItem>();
    if rules.is_some_and(|rules| stack.is_any(rules.excluded_items)) {
        return None;
    }
    let slot = mob.armor_slot_for(stack, facts).unwrap_or(Slot::MainHand);
    let rank = |stack| mob.shareable(stack).map_or(i32::MAX, |entry| entry.priority);
    (mob.worn(slot).is_empty() || rank(stack) < rank(mob.worn(slot))).then_some(slot)
}

impl Live<'_> {
    /// Takes this many of an item out of a mob's inventory. Returns false, and takes none, if it
    /// has fewer.
    pub(crate) fn use_carried(&mut self, me: EntityId, item: ItemId, mut count: u16) -> bool {
        if self[me].count_carried(|it| it.is(item)) < count.into() {
            return false;
        }
        for place in (0..self[me].extra.inventory.len() as u16).map(Place::Inventory) {
            if count > 0 && self[me].item(place).is(item) {
                count -= self.edit_item(me, place, |stack| stack.split(count)).count;
            }
        }
        true
    }
}
