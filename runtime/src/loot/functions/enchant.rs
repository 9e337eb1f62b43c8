//! Functions that enchant. Each turns a book into an enchanted book.

use mobkiln_facts::Rarity;

use super::Outcomes;
use crate::loot::Draft;
use crate::loot::draft::saturate;
use crate::loot::enchanting::{TRADED, applicable, enchant_at_table, enchant_with_any};
use crate::prelude::*;

/// Adds one enchantment that fits the item, at any of its levels.
#[derive(Debug, Json)]
#[json(loot_function = "enchant_randomly")]
pub struct EnchantRandomly {
    /// Admits treasure enchantments and curses.
    pub treasure: bool,
}

impl LootFunction for EnchantRandomly {
    fn apply(&self, cx: &LootCx<'_>, item: &mut Draft) {
        let choices = applicable(cx, &item.stack, self.treasure);
        enchant_with_any(cx.rng, &mut item.stack, choices);
    }
}

/// Enchants as a table does. In a trade, the levels are added to the price.
#[derive(Debug, Json)]
#[json(loot_function = "enchant_with_levels")]
pub struct EnchantWithLevels {
    /// The experience levels spent, which may exceed 30.
    #[json(required)]
    pub levels: IntRange,
    /// Admits treasure enchantments and curses.
    pub treasure: bool,
}

impl LootFunction for EnchantWithLevels {
    fn apply(&self, cx: &LootCx<'_>, item: &mut Draft) {
        let levels = self.levels.sample(cx.rng);
        enchant_at_table(cx, &mut item.stack, levels, self.treasure);
        item.surcharge = saturate(levels);
    }
}

/// Sometimes enchants as a table does with 5 to 22 levels.
#[derive(Debug, Json)]
#[json(loot_function = "enchant_random_gear")]
pub struct EnchantRandomGear {
    /// The probability.
    #[json(default = 1.0)]
    pub chance: f32,
}

impl LootFunction for EnchantRandomGear {
    #[inline]
    fn apply(&self, cx: &LootCx<'_>, item: &mut Draft) {
        if cx.rng.chance(self.chance) {
            Self::enchant(cx, item);
        }
    }

    fn outcomes(&self, cx: &LootCx<'_>, item: &Draft) -> Option<Outcomes> {
        let (mut enchanted, chance) = (item.clone(), f64::from(self.chance).clamp(0.0, 1.0));
        Self::enchant(cx, &mut enchanted);
        Some(vec![(enchanted, chance), (item.clone(), 1.0 - chance)])
    }
}

impl EnchantRandomGear {
    fn enchant(cx: &LootCx<'_>, item: &mut Draft) {
        enchant_at_table(cx, &mut item.stack, cx.rng.int_between(5, 22), false);
    }
}

/// Adds the listed enchantments, whether or not they fit the item.
#[derive(Debug, Json)]
#[json(loot_function = "specific_enchants")]
pub struct SpecificEnchants {
    /// The enchantments.
    #[json(required)]
    pub enchants: &'static [SpecificEnchant],
}

impl LootFunction for SpecificEnchants {
    fn apply(&self, cx: &LootCx<'_>, item: &mut Draft) {
        for enchant in self.enchants {
            add(&mut item.stack, enchant.id, enchant.level.sample(cx.rng));
        }
    }
}

/// One enchantment of `specific_enchants`.
#[derive(Debug, Json)]
#[json(shorthand = "id")]
pub struct SpecificEnchant {
    /// The enchantment.
    #[json(required)]
    pub id: Enchantment,
    /// Its level, which stops at the enchantment's highest.
    #[json(default = 1, min = 1)]
    pub level: IntRange,
}

fn add(stack: &mut ItemStack, enchantment: Enchantment, level: i32) -> (Enchantment, u8) {
    let level = level.clamp(1, enchantment.facts().max_level.into()) as u8;
    stack.enchant(enchantment, level);
    (enchantment, level)
}

/// Adds one enchantment. In a trade it also sets the price, which is doubled for treasure.
#[derive(Debug, Json)]
#[json(loot_function = "enchant_book_for_trading")]
pub struct EnchantBookForTrading {
    /// The choices. If left out, any that traders sell, at any level.
    pub enchantments: &'static [BookEnchantment],
    /// The fixed part of the price.
    #[json(default = 2, min = 0, max = 65535)]
    pub base_cost: i32,
    /// The most that chance adds to it.
    #[json(default = 5, min = 0, max = 65535)]
    pub base_random_cost: i32,
    /// What each level adds.
    #[json(default = 3, min = 0, max = 65535)]
    pub per_level_cost: i32,
    /// The most that chance adds for each level.
    #[json(default = 10, min = 0, max = 65535)]
    pub per_level_random_cost: i32,
}

impl LootFunction for EnchantBookForTrading {
    fn apply(&self, cx: &LootCx<'_>, item: &mut Draft) {
        let rng = cx.rng;
        let added = match rng.pick(self.enchantments) {
            Some(choice) => Some(add(
                &mut item.stack,
                choice.name,
                rng.int_between(choice.min, choice.max.unwrap_or(choice.min)),
            )),
            None => enchant_with_any(rng, &mut item.stack, TRADED),
        };
        let Some((enchantment, level)) = added else { return };
        let per_level = |_| self.per_level_cost + rng.int_between(0, self.per_level_random_cost);
        let price = self.base_cost
            + rng.int_between(0, self.base_random_cost)
            + (0..level).map(per_level).sum::<i32>();
        let is_treasure = enchantment.facts().rarity != Rarity::Common;
        item.price = Some(saturate(if is_treasure { 2 * price } else { price }));
    }
}

/// One choice of `enchant_book_for_trading`.
#[derive(Debug, Json)]
#[json(shorthand = "name")]
pub struct BookEnchantment {
    /// The enchantment.
    #[json(required)]
    pub name: Enchantment,
    /// Its lowest level.
    #[json(default = 1)]
    pub min: i32,
    /// Its highest level. If left out, the lowest.
    pub max: Option<i32>,
}
