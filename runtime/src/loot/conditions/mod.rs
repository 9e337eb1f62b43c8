//! The conditions of pools, entries and functions.

mod chance;
mod entity;
mod tool;

pub use chance::*;
pub use entity::*;
pub use tool::*;

use crate::prelude::*;

/// What each condition does.
pub trait LootCondition {
    /// Whether it passes this time.
    fn passes(&self, cx: &LootCx<'_>) -> bool;

    /// How likely it is to pass. One that rolls dice must say.
    fn chance(&self, cx: &LootCx<'_>) -> f32 {
        self.passes(cx).into()
    }
}

macro_rules! conditions {
    ($($name:ident),*) => {
        /// Any condition, as a table's outline holds it.
        #[derive(Debug)]
        pub enum Condition {
            $(#[doc = concat!("[`", stringify!($name), "`]")] $name(&'static $name),)*
        }

        impl LootCondition for Condition {
            #[inline]
            fn passes(&self, cx: &LootCx<'_>) -> bool {
                match self { $(Self::$name(condition) => condition.passes(cx),)* }
            }

            fn chance(&self, cx: &LootCx<'_>) -> f32 {
                match self { $(Self::$name(condition) => condition.chance(cx),)* }
            }
        }
    };
}

conditions! {
    BiomeHasTag, BoolProperty, DamagedByEntity, EntityKilled, EntityProperties, HasMarkVariant,
    HasVariant, IsBaby, KilledByEntity, KilledByPlayer, KilledByPlayerOrPets, MatchTool,
    PassengerOfEntity, RandomChance, RandomChanceWithLooting, RandomDifficultyChance,
    RandomRegionalDifficultyChance
}
