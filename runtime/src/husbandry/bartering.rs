//! What becomes of an item that a mob has taken into its off hand.

use crate::components::Barter;
use crate::prelude::*;

/// The payment is thrown toward a player within this many blocks.
const CUSTOMER_RANGE: f32 = 16.0;
/// In blocks per tick, forward and upward.
const THROW_SPEED: f32 = 0.2;
const OFF_HAND: Place = Place::Worn(Slot::OffHand);

impl Entity {
    /// Whether its off hand holds something to admire or pay for, as opposed to its own gear.
    pub(crate) fn holds_offering(&self) -> bool {
        let stack = self.worn(Slot::OffHand);
        let is_listed = || self.shareable(stack).is_some_and(|it| it.admire || it.barter);
        !stack.is_empty() && (self.always_drops(Slot::OffHand) || is_listed())
    }

    /// What it would roll to pay for the item in its off hand now.
    pub(crate) fn payment_table(&self, now: Tick) -> Option<LootTableId> {
        let rules = self.get::<Barter>().filter(|_| self.has::<crate::goals::Barter>())?;
        let pays = self.holds_offering()
            && self.shareable(self.worn(Slot::OffHand)).is_none_or(|it| it.barter)
            && now.since(self.combat.attacked_at)
                >= ticks(rules.cooldown_after_being_attacked as f32);
        rules.barter_table.filter(|_| pays)
    }
}

impl Live<'_> {
    /// Has a mob use up the item in its off hand and throw the payment, if it pays for that.
    pub(crate) fn barter(&mut self, me: EntityId) -> Option<()> {
        let table = self.entity(me)?.payment_table(self.now())?;
        self.take_one(me, OFF_HAND);
        let mob = &self[me];
        let customer = self.nearest_player(mob.position(), CUSTOMER_RANGE, |_| true);
        let toward = customer.map(|it| (it.position() - mob.position()).as_vec3().with_y(0.0));
        let direction = toward.and_then(Vec3::try_normalize).unwrap_or(mob.body.forward());
        let payment = self.roll_loot(table, me, LootOccasion::Alone);
        self.drop_items_with(self[me].center(), payment, |live, item| {
            live.send_off(me, item, direction.with_y(1.0) * THROW_SPEED);
        });
        Some(())
    }

    /// Has a mob keep the item in its off hand: on its body if it can, or else in its inventory.
    pub(crate) fn pocket_offering(&mut self, me: EntityId) {
        if !self.entity(me).is_some_and(Entity::holds_offering) {
            return;
        }
        let stack = self.replace_item(me, OFF_HAND, ItemStack::EMPTY);
        let slot = self[me].armor_slot_for(&stack, self.registry.items.get(stack.id));
        let rest = match slot {
            Some(slot) => self.equip_for_keeps(me, slot, stack),
            None => stack,
        };
        self.give(me, rest);
    }
}
