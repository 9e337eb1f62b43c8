//! Items: stacks, the ways that packs name them, and what the packs add to the vanilla table.

mod reference;
mod stack;
mod table;

pub use mobkiln_facts::{
    Dose, DyeColor, Effect, EnchantSlots, Enchantment, ItemFacts, ItemId, ItemName, Potion, WornOn,
};
pub use reference::{ItemMatch, ItemRef};
pub use stack::{Banner, Book, ItemExtra, ItemStack, Text, Trim};
pub use table::Items;
