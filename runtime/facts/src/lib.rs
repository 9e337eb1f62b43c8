//! The game facts that mobkiln's compiler and runtime must agree on.

#![warn(unreachable_pub)]

mod block;
mod dye;
mod effect;
mod enchantment;
mod enchantment_set;
mod item;
pub mod math;
mod named;
mod names;
mod namespace;
mod potion;
mod printable;
mod suggest;
mod table_path;

pub use block::{
    BlockBox, BlockDef, BlockError, BlockFlags, BlockId, BlockMatch, BlockProperty, BlockState,
    BlockTraits, Blocks, JOIN_SIDES, NamedBlock, StateValue,
};
pub use dye::DyeColor;
pub use effect::Effect;
pub use enchantment::{EnchantSlots, Enchantment, EnchantmentFacts, Rarity};
pub use enchantment_set::EnchantmentSet;
pub use item::{ITEMS, ItemFacts, ItemId, ItemName, WornOn};
pub use names::{EntityTypeId, EnumValueId, EventId, FamilyId, PropertyId};
pub use namespace::{full_name, goes_by, short_name};
pub use potion::{Dose, Potion};
pub use printable::{abridged, printable};
pub use suggest::closest;
pub use table_path::{find_table, table_key};

/// The most picks that luck adds to one pool of a loot table. Luck of the Sea stops at level 3.
pub const MAX_BONUS_ROLLS: i32 = 32;
