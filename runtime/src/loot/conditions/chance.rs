//! Conditions that roll dice.

use crate::prelude::*;

/// Passes at random.
#[derive(Debug, Json)]
#[json(loot_condition = "random_chance")]
pub struct RandomChance {
    /// The probability.
    #[json(required)]
    pub chance: f32,
}

impl LootCondition for RandomChance {
    #[inline]
    fn passes(&self, cx: &LootCx<'_>) -> bool {
        cx.rng.chance(self.chance(cx))
    }

    #[inline]
    fn chance(&self, _: &LootCx<'_>) -> f32 {
        self.chance
    }
}

/// Passes at random, more often with Looting.
#[derive(Debug, Json)]
#[json(loot_condition = "random_chance_with_looting")]
pub struct RandomChanceWithLooting {
    /// The probability without Looting.
    #[json(required)]
    pub chance: f32,
    /// What each level of Looting adds to it.
    pub looting_multiplier: f32,
}

impl LootCondition for RandomChanceWithLooting {
    #[inline]
    fn passes(&self, cx: &LootCx<'_>) -> bool {
        cx.rng.chance(self.chance(cx))
    }

    #[inline]
    fn chance(&self, cx: &LootCx<'_>) -> f32 {
        self.chance + self.looting_multiplier * f32::from(cx.looting)
    }
}

/// Passes at random, by the difficulty.
#[derive(Debug, Json)]
#[json(loot_condition = "random_difficulty_chance")]
pub struct RandomDifficultyChance {
    /// The probability at a difficulty that is not listed.
    pub default_chance: f32,
    /// The probability on peaceful.
    pub peaceful: Option<f32>,
    /// The probability on easy.
    pub easy: Option<f32>,
    /// The probability on normal.
    pub normal: Option<f32>,
    /// The probability on hard.
    pub hard: Option<f32>,
}

impl LootCondition for RandomDifficultyChance {
    #[inline]
    fn passes(&self, cx: &LootCx<'_>) -> bool {
        cx.rng.chance(self.chance(cx))
    }

    #[inline]
    fn chance(&self, cx: &LootCx<'_>) -> f32 {
        [self.peaceful, self.easy, self.normal, self.hard][cx.difficulty as usize]
            .unwrap_or(self.default_chance)
    }
}

/// Passes at random, by the regional difficulty. It never passes in a new world below hard.
#[derive(Debug, Json)]
#[json(loot_condition = "random_regional_difficulty_chance")]
pub struct RandomRegionalDifficultyChance {
    /// The probability at the highest regional difficulty.
    #[json(required)]
    pub max_chance: f32,
}

impl LootCondition for RandomRegionalDifficultyChance {
    #[inline]
    fn passes(&self, cx: &LootCx<'_>) -> bool {
        cx.rng.chance(self.chance(cx))
    }

    #[inline]
    fn chance(&self, cx: &LootCx<'_>) -> f32 {
        self.max_chance * cx.regional_difficulty
    }
}
