//! Vanilla items.

mod name;

pub use name::ItemName;

use crate::{Dose, DyeColor, EnchantSlots};

/// An item. Vanilla items have the constants below, and the packs' items follow them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ItemId(pub u32);

impl ItemId {
    /// Its place in a table of all items.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Where an item is worn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WornOn {
    /// Helmets and heads.
    Head,
    /// Chestplates and elytra.
    Chest,
    /// Leggings.
    Legs,
    /// Boots.
    Feet,
    /// An animal's armor or harness.
    Body,
    /// Shields.
    Offhand,
}

/// What is true of every stack of one item.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ItemFacts {
    /// The namespaced identifier.
    pub name: &'static str,
    /// The most that one stack holds.
    pub stack_size: u16,
    /// The damage at which it breaks, or 0 if it never wears.
    pub durability: u32,
    /// What it adds to its holder's blows.
    pub attack_damage: u16,
    /// Armor points when worn.
    pub armor: u16,
    /// Armor toughness when worn.
    pub toughness: u16,
    /// The share of knockback that it cancels when worn.
    pub knockback_resistance: f32,
    /// Where it is worn, if it is not just held.
    pub worn_on: Option<WornOn>,
    /// Which enchantments it takes.
    pub enchant_slot: EnchantSlots,
    /// How well it takes them, or 0 if the enchanting table refuses it.
    pub enchantability: u16,
    /// The hunger it restores, if it is food.
    pub nutrition: Option<u16>,
    /// How long the use control can be held on it, or 0 if it acts at once.
    pub use_ticks: u32,
    /// What eating it does, each with its chance from 0 to 1.
    pub effects: &'static [(Dose, f32)],
    /// What is left after eating or emptying it.
    pub remainder: Option<ItemId>,
    /// The colour it dyes with.
    pub dye: Option<DyeColor>,
    /// The identifier of the entity that it is the spawn egg of.
    pub spawns: Option<&'static str>,
    /// Its tags, sorted.
    pub tags: &'static [&'static str],
}

impl ItemFacts {
    /// An item with no name and nothing special about it.
    pub const PLAIN: Self = Self {
        name: "",
        stack_size: 64,
        durability: 0,
        attack_damage: 0,
        armor: 0,
        toughness: 0,
        knockback_resistance: 0.0,
        worn_on: None,
        enchant_slot: EnchantSlots::empty(),
        enchantability: 0,
        nutrition: None,
        use_ticks: 0,
        effects: &[],
        remainder: None,
        dye: None,
        spawns: None,
        tags: &[],
    };

    /// Whether it has this tag.
    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| same_tag(own, tag))
    }
}

/// Whether two item tags are the same. `minecraft:` may be left out of either.
fn same_tag(a: &str, b: &str) -> bool {
    crate::short_name(a) == crate::short_name(b)
}

include!(concat!(env!("OUT_DIR"), "/items.rs"));
