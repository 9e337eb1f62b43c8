use crate::husbandry::rank;
use crate::prelude::*;

/// Slots that players fill with a saddle, armor or the like.
#[derive(Debug, Json)]
#[json(component = "minecraft:equippable")]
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

impl Ticking for Equippable {
    type State = u64;

    fn start(&'static self, live: &mut Live<'_>, me: EntityId) -> u64 {
        self.filled(&live[me])
    }

    fn tick(&'static self, filled: &mut u64, cx: &mut MobCx<'_>) -> Tick {
        let before = std::mem::replace(filled, self.filled(cx.me));
        for (bit, slot) in
            (0..u64::BITS).zip(self.slots).filter(|(bit, _)| (before ^ *filled) >> bit & 1 == 1)
        {
            cx.trigger(
                if *filled >> bit & 1 == 1 { &slot.on_equip } else { &slot.on_unequip },
                None,
            );
        }
        Tick::NEVER
    }
}

impl Component for Equippable {
    const INTERACTION_RANK: u8 = rank::PACK + 1;

    fn interact(&'static self, live: &mut Live<'_>, me: EntityId, player: EntityId) -> bool {
        let (mount, held) = (&live[me], live[player].held());
        let is_vacant = |slot: &&EquippableSlot| {
            mount.extra.inventory.get(slot.slot as usize).is_some_and(ItemStack::is_empty)
                && !mount.places().any(|place| slot.accepts(mount.item(place)))
        };
        let Some(slot) = self.slots.iter().filter(|it| it.accepts(held)).find(is_vacant) else {
            return false;
        };
        let stack = held.with_count(1);
        live.use_held_item(player, ItemStack::EMPTY);
        live.replace_item(me, Place::Inventory(slot.slot as _), stack);
        true
    }
}

impl Equippable {
    /// One bit for each slot that is filled.
    fn filled(&self, me: &Entity) -> u64 {
        let is_filled = |slot: &EquippableSlot| {
            let stacks = me.extra.inventory.get(slot.slot as usize).into_iter();
            stacks.chain([me.worn(Slot::Saddle), me.worn(Slot::Body)]).any(|it| slot.accepts(it))
        };
        (0..u64::BITS).zip(self.slots).map(|(bit, slot)| u64::from(is_filled(slot)) << bit).sum()
    }
}

impl EquippableSlot {
    fn accepts(&self, stack: &ItemStack) -> bool {
        !stack.is_empty()
            && (stack.is_any(self.accepted_items) || self.item.is_some_and(|it| it.matches(stack)))
    }
}
