//! The game facts that mobkiln's compiler and runtime must agree on.

mod block;
mod dye;
mod effect;
mod enchantment;
mod item;
mod named;
mod potion;
pub mod math;
mod names;
mod suggest;

pub use block::{
    BlockBox, BlockDef, BlockError, BlockFlags, BlockId, BlockMatch, BlockProperty, BlockState, BlockTraits, Blocks,
    JOIN_SIDES, NamedBlock, StateValue,
};
pub use dye::DyeColor;
pub use effect::Effect;
pub use enchantment::{EnchantSlots, Enchantment, EnchantmentFacts, Rarity};
pub use item::{ITEMS, ItemFacts, ItemId, ItemName, WornOn};
pub use potion::{Dose, Potion};
pub use names::{EntityTypeId, EnumValueId, EventId, FamilyId, PropertyId};
pub use suggest::closest;
