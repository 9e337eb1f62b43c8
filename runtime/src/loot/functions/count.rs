//! Functions that decide how many there are.

use super::Outcomes;
use crate::loot::Draft;
use crate::loot::odds::{binomial, floor_of_uniform, uniform, vary};
use crate::prelude::*;

/// Sets the count. Zero or less drops nothing, and more than a stack is split.
#[derive(Debug, Json)]
#[json(loot_function = "set_count")]
pub struct SetCount {
    /// The count, up to 65,535.
    #[json(required)]
    pub count: IntRange,
    /// Has no effect: the count is always replaced.
    #[json(unsimulated)]
    pub add: bool,
}

impl LootFunction for SetCount {
    #[inline]
    fn apply(&self, cx: &LootCx<'_>, item: &mut Draft) {
        item.set_count(self.count.sample(cx.rng));
    }

    fn outcomes(&self, _: &LootCx<'_>, item: &Draft) -> Option<Outcomes> {
        Some(vary(item, uniform(self.count)?, Draft::set_count))
    }
}

/// Adds items for the killer's Looting. A count of 0 stays 0.
#[derive(Debug, Json)]
#[json(loot_function = "looting_enchant")]
pub struct LootingEnchant {
    /// Items per level. One real number is drawn, multiplied by the level and rounded.
    #[json(required)]
    pub count: Range,
    /// The most that the total can be; 0 for no limit.
    pub limit: i32,
}

impl LootFunction for LootingEnchant {
    #[inline]
    fn apply(&self, cx: &LootCx<'_>, item: &mut Draft) {
        if cx.looting > 0 && item.stack.count > 0 {
            let rounded = self.count.sample(cx.rng) * f32::from(cx.looting) + 0.5;
            // A cast rounds toward zero, and `floor` is a library call on baseline x86-64.
            let whole = rounded as i32;
            self.add(item, whole.saturating_sub((whole as f32 > rounded).into()));
        }
    }

    fn outcomes(&self, cx: &LootCx<'_>, item: &Draft) -> Option<Outcomes> {
        if cx.looting == 0 || item.stack.count == 0 {
            return Some(vec![(item.clone(), 1.0)]);
        }
        let [low, high] =
            [self.count.min, self.count.max].map(|end| end * f32::from(cx.looting) + 0.5);
        Some(vary(item, floor_of_uniform(low, high)?, |item, bonus| self.add(item, bonus)))
    }
}

impl LootingEnchant {
    #[inline]
    fn add(&self, item: &mut Draft, bonus: i32) {
        let total = bonus.saturating_add(item.stack.count.into());
        item.set_count(if self.limit > 0 { total.min(self.limit) } else { total });
    }
}

/// If an explosion caused the drop, each item survives with a chance of 1 in its radius.
#[derive(Debug, Json)]
#[json(loot_function = "explosion_decay")]
pub struct ExplosionDecay;

impl LootFunction for ExplosionDecay {
    #[inline]
    fn apply(&self, cx: &LootCx<'_>, item: &mut Draft) {
        if let Some(radius) = cx.explosion_radius {
            item.stack.count =
                (0..item.stack.count).filter(|_| cx.rng.chance(1.0 / radius)).count() as u16;
        }
    }

    fn outcomes(&self, cx: &LootCx<'_>, item: &Draft) -> Option<Outcomes> {
        let Some(radius) = cx.explosion_radius else { return Some(vec![(item.clone(), 1.0)]) };
        Some(vary(item, binomial(item.stack.count.into(), 1.0 / radius)?, Draft::set_count))
    }
}
