//! Functions that decide which item, or which variant of it, is given.

use super::Outcomes;
use crate::item::Potion;
use crate::loot::Draft;
use crate::loot::odds::{uniform, vary};
use crate::prelude::*;

/// Sets the data value. Under an old name such as `dye` or `wool`, that picks the item.
#[derive(Debug, Json)]
#[json(loot_function = "set_data")]
pub struct SetData {
    /// The data value.
    #[json(required)]
    pub data: IntRange,
}

impl LootFunction for SetData {
    #[inline]
    fn apply(&self, cx: &LootCx<'_>, item: &mut Draft) {
        item.set_data(self.data.sample(cx.rng));
    }

    fn outcomes(&self, _: &LootCx<'_>, item: &Draft) -> Option<Outcomes> {
        Some(vary(item, uniform(self.data)?, Draft::set_data))
    }
}

/// Sets the data value at random, as `set_data` does.
#[derive(Debug, Json)]
#[json(loot_function = "random_aux_value")]
pub struct RandomAuxValue {
    /// The data values.
    #[json(required)]
    pub values: IntRange,
}

impl LootFunction for RandomAuxValue {
    #[inline]
    fn apply(&self, cx: &LootCx<'_>, item: &mut Draft) {
        item.set_data(self.values.sample(cx.rng));
    }

    fn outcomes(&self, _: &LootCx<'_>, item: &Draft) -> Option<Outcomes> {
        Some(vary(item, uniform(self.values)?, Draft::set_data))
    }
}

/// Sets the data value to this entity's `minecraft:color`, so that a sheep drops its own wool.
#[derive(Debug, Json)]
#[json(loot_function = "set_data_from_color_index")]
pub struct SetDataFromColorIndex;

impl LootFunction for SetDataFromColorIndex {
    #[inline]
    fn apply(&self, cx: &LootCx<'_>, item: &mut Draft) {
        item.set_data(cx.this.color);
    }
}

/// Gives a block a random state. Under an old name such as `wool`, the value picks the item.
#[derive(Debug, Json)]
#[json(loot_function = "random_block_state")]
pub struct RandomBlockState {
    /// The state's name.
    #[json(required)]
    pub block_state: &'static str,
    /// Its values.
    #[json(required)]
    pub values: IntRange,
}

impl LootFunction for RandomBlockState {
    fn apply(&self, cx: &LootCx<'_>, item: &mut Draft) {
        self.set(item, self.values.sample(cx.rng));
    }

    fn outcomes(&self, _: &LootCx<'_>, item: &Draft) -> Option<Outcomes> {
        Some(vary(item, uniform(self.values)?, |item, value| self.set(item, value)))
    }
}

impl RandomBlockState {
    fn set(&self, item: &mut Draft, value: i32) {
        if item.has_variants() {
            return item.set_data(value);
        }
        item.stack.edit(|extra| {
            extra.block_states.retain(|(name, _)| name != self.block_state);
            extra.block_states.push((self.block_state.into(), value));
        });
    }
}

/// Picks the wood of an item with an old name, such as `boat`, by the trader's homeland: its
/// `minecraft:mark_variant`.
#[derive(Debug, Json)]
#[json(loot_function = "trader_material_type")]
pub struct TraderMaterialType;

impl LootFunction for TraderMaterialType {
    fn apply(&self, cx: &LootCx<'_>, item: &mut Draft) {
        // Plains, desert, jungle, savanna, snow, swamp and taiga.
        const WOODS: [i32; 7] = [0, 3, 3, 4, 1, 5, 1];
        item.set_data(WOODS.get(cx.this.mark_variant as usize).copied().unwrap_or(0));
    }
}

/// Fills a potion or tips an arrow.
#[derive(Debug, Json)]
#[json(loot_function = "set_potion")]
pub struct SetPotion {
    /// The potion, such as `long_swiftness`.
    #[json(required)]
    pub id: Potion,
}

impl LootFunction for SetPotion {
    #[inline]
    fn apply(&self, _: &LootCx<'_>, item: &mut Draft) {
        item.stack.set_potion(self.id);
    }
}

/// Sets the strength of an ominous bottle.
#[derive(Debug, Json)]
#[json(loot_function = "set_ominous_bottle_amplifier")]
pub struct SetOminousBottleAmplifier {
    /// The level of Bad Omen, from 0.
    #[json(required, min = 0, max = 4)]
    pub amplifier: IntRange,
}

impl LootFunction for SetOminousBottleAmplifier {
    #[inline]
    fn apply(&self, cx: &LootCx<'_>, item: &mut Draft) {
        item.stack.data = self.amplifier.sample(cx.rng) as u16;
    }
}

/// Gives a suspicious stew one of several effects.
#[derive(Debug, Json)]
#[json(loot_function = "set_stew_effect")]
pub struct SetStewEffect {
    /// The choices, each equally likely.
    #[json(required)]
    pub effects: &'static [StewEffect],
}

impl LootFunction for SetStewEffect {
    #[inline]
    fn apply(&self, cx: &LootCx<'_>, item: &mut Draft) {
        if let Some(effect) = cx.rng.pick(self.effects) {
            item.stack.data = effect.id as u16;
        }
    }
}

/// An effect of a suspicious stew.
#[derive(Debug, Json)]
#[json(shorthand = "id")]
pub struct StewEffect {
    /// The stew's data value.
    #[json(min = 0, max = 32766)]
    pub id: i32,
}

/// Turns a spawn egg into that of an entity.
#[derive(Debug, Json)]
#[json(loot_function = "set_actor_id")]
pub struct SetActorId {
    /// The entity. If left out, the one that gives the loot.
    pub id: Option<EntityRef>,
}

impl LootFunction for SetActorId {
    fn apply(&self, cx: &LootCx<'_>, item: &mut Draft) {
        let entity = self.id.map_or(cx.this.entity_type, |id| id.entity);
        if cx.registry.item(item.stack.id).has_tag("spawn_egg")
            && let Some(egg) = entity.and_then(|entity| cx.registry.items.spawn_egg(entity))
        {
            item.turn_into(egg.into());
        }
    }
}

/// Cooks the item by the packs' furnace recipes, if this entity died burning.
#[derive(Debug, Json)]
#[json(loot_function = "furnace_smelt")]
pub struct FurnaceSmelt;

impl LootFunction for FurnaceSmelt {
    #[inline]
    fn apply(&self, cx: &LootCx<'_>, item: &mut Draft) {
        if cx.this.is_on_fire
            && let Some(cooked) = cx.registry.items.smelted(&item.stack)
        {
            item.turn_into(cooked);
        }
    }
}
