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
        if self[mob].has::<crate::components::Trust>() {
            self[mob].extra.fed_by = Some(player);
        }
        self.play_sound(mob, "eat");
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
