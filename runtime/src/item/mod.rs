//! Items: stacks, the ways that packs name them, and what the packs add to the vanilla table.

mod extra;
mod reference;
mod stack;
mod table;

pub use extra::{Banner, Book, ItemExtra, Text, Trim};
pub use mobkiln_facts::{
    Dose, DyeColor, Effect, EnchantSlots, Enchantment, ItemFacts, ItemId, ItemName, Potion, WornOn,
};
pub use reference::{ItemMatch, ItemRef};
pub use stack::ItemStack;
pub use table::Items;
