use crate::prelude::*;

impl Live<'_> {
    /// A player gives a mob the held item, and gets `result_item` or the item's container back.
    pub(crate) fn feed(&mut self, player: EntityId, mob: EntityId, result_item: Option<ItemRef>) {
        self.cue_feeding(mob, player);
        let container = self.registry.items.get(self[player].held().id).remainder;
        let remainder =
            result_item.map(|item| item.stack(1)).or(container.map(|id| ItemStack::new(id, 1)));
        self.use_held_item(player, remainder.unwrap_or_default());
        self[mob].status.insert(Status::PERSISTENT);
        self[mob].extra.fed_by = Some(player);
        self.play_sound(mob, "eat");
    }

    /// A mob eats one of the item in its main hand, takes its effects and drops its container.
    pub(crate) fn eat_held_item(&mut self, mob: EntityId) {
        /// The box within which a chorus fruit moves its eater, in blocks.
        const CHORUS_BOX: Vec3 = Vec3::splat(16.0);
        let bite = self.take_one(mob, Slot::MainHand);
        let facts = self.registry.items.get(bite.id);
        self.play_sound(mob, "eat");
        for &(dose, chance) in facts.effects {
            if self.rng(mob).chance(chance) {
                self.add_effect(mob, dose.effect, dose.amplifier, dose.duration_ticks);
            }
        }
        self.drop_items(self[mob].center(), facts.remainder.map(|id| ItemStack::new(id, 1)));
        if bite.is(ItemId::CHORUS_FRUIT) {
            self.blink(mob, self[mob].position(), CHORUS_BOX);
        }
    }
}

impl Entity {
    /// Whether a stack is food that makes it breed or grow. Unless one of its components has an
    /// opinion, that is whether the pack lists it.
    pub(crate) fn eats(&self, stack: &ItemStack, is_listed: bool) -> bool {
        let opinion = self.loadout.listeners.iter().find_map(|it| it.is_food(self, stack));
        opinion.map_or(is_listed, |is_food| is_food && !stack.is_empty())
    }
}

impl ConsumedItem {
    /// The entry of `items` that takes a stack.
    pub(crate) fn find<'a>(items: &'a [Self], stack: &ItemStack) -> Option<&'a Self> {
        items.iter().find(|entry| entry.item.matches(stack))
    }
}
