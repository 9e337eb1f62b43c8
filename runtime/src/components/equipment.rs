use crate::prelude::*;

/// Gives the mob gear. Armor is worn; the first other item goes to the main hand and the second to
/// the off hand. What the mob has picked up is never replaced.
#[derive(Debug, Json)]
#[json(component = "minecraft:equipment")]
pub struct Equipment {
    /// Rolled for the gear.
    pub table: Option<LootTableId>,
    /// Replaces the usual odds that gear drops on death.
    pub slot_drop_chance: &'static [SlotDropChance],
}

/// The odds that one piece of gear drops.
#[derive(Debug, Json)]
#[json(shorthand = "slot")]
pub struct SlotDropChance {
    /// Where it is worn or held.
    #[json(required)]
    pub slot: Slot,
    /// From 0 to 1.
    pub drop_chance: f32,
}

impl Component for Equipment {
    fn init(&'static self, live: &mut Live<'_>, me: EntityId) {
        let Some(table) = self.table else { return };
        let mut filled = [false; Slot::ALL.len()];
        for stack in live.roll_loot(table, me, LootOccasion::Alone) {
            let slot = match natural_slot(live.registry, stack.id) {
                Slot::MainHand if filled[Slot::MainHand as usize] => Slot::OffHand,
                slot => slot,
            };
            let is_taken = std::mem::replace(&mut filled[slot as usize], true);
            if !is_taken && !live[me].always_drops(slot) {
                live.replace_item(me, slot.into(), stack);
            }
        }
    }
}

/// Where an item is worn or held.
pub(crate) fn natural_slot(registry: &Registry, item: ItemId) -> Slot {
    match registry.items.get(item).worn_on {
        Some(worn_on) => worn_on.into(),
        None if item == ItemId::BANNER => Slot::Chest,
        None if item == ItemId::NAUTILUS_SHELL => Slot::OffHand,
        None => Slot::MainHand,
    }
}
