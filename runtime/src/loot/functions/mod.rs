//! The functions that change an entry's or a trade's item.

mod count;
mod decorate;
mod enchant;
mod variant;

pub use count::*;
pub use decorate::*;
pub use enchant::*;
pub use variant::*;

use super::Draft;
use crate::prelude::*;

/// What an item can become, each with its probability.
pub type Outcomes = Vec<(Draft, f64)>;

/// What each function does.
pub trait LootFunction {
    /// Changes the item.
    fn apply(&self, cx: &LootCx<'_>, item: &mut Draft);

    /// Every id and count that it can give, or `None` if there are too many to list.
    /// A function whose dice decide the id or the count must say.
    fn outcomes(&self, cx: &LootCx<'_>, item: &Draft) -> Option<Outcomes> {
        let mut item = item.clone();
        self.apply(cx, &mut item);
        Some(vec![(item, 1.0)])
    }
}

macro_rules! functions {
    ($($name:ident),*) => {
        /// Any function, as a table's outline holds it.
        #[derive(Debug)]
        pub enum Function {
            $(#[doc = concat!("[`", stringify!($name), "`]")] $name(&'static $name),)*
        }

        impl LootFunction for Function {
            #[inline]
            fn apply(&self, cx: &LootCx<'_>, item: &mut Draft) {
                match self { $(Self::$name(function) => function.apply(cx, item),)* }
            }

            fn outcomes(&self, cx: &LootCx<'_>, item: &Draft) -> Option<Outcomes> {
                match self { $(Self::$name(function) => function.outcomes(cx, item),)* }
            }
        }
    };
}

functions! {
    EnchantBookForTrading, EnchantRandomGear, EnchantRandomly, EnchantWithLevels, ExplorationMap,
    ExplosionDecay, FillContainer, FurnaceSmelt, LootingEnchant, RandomAuxValue, RandomBlockState,
    RandomDye, SetActorId, SetArmorTrim, SetBannerDetails, SetBookContents, SetCount, SetDamage,
    SetData, SetDataFromColorIndex, SetLore, SetName, SetNbt, SetOminousBottleAmplifier, SetPotion,
    SetStewEffect, SpecificEnchants, TraderMaterialType
}
