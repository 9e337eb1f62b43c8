//! What a stack can carry besides its item, count and data value.

use std::borrow::Cow;

use super::Enchantment;
use crate::prelude::State;

/// Text that comes from a pack, or from a player.
pub type Text = Cow<'static, str>;

/// Whatever sets a stack apart from a new one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, State)]
pub struct ItemExtra {
    /// Durability used up.
    pub damage: u32,
    /// Enchantments with their levels, sorted.
    pub enchantments: Vec<(Enchantment, u8)>,
    /// The custom name.
    pub name: Option<Text>,
    /// Lines shown under the name.
    pub lore: Vec<Text>,
    /// The dyed colour, as `0xRRGGBB`.
    pub color: Option<u32>,
    /// The armor trim.
    pub trim: Option<Trim>,
    /// A banner's design.
    pub banner: Option<Banner>,
    /// A book's text.
    pub book: Option<Book>,
    /// The structure that an explorer map leads to. Finding it is up to the host.
    pub destination: Option<Text>,
    /// The path of the loot table that fills this container when it is opened.
    pub loot_table: Option<Text>,
    /// Block states to place it with.
    pub block_states: Vec<(Text, i32)>,
    /// The host's own data, which is carried along and never read.
    pub nbt: Vec<u8>,
    /// The saved name of an item that these packs do not define, for which the stack stands in.
    #[state(skip)]
    pub unknown_item: Option<Text>,
}

impl ItemExtra {
    /// Sets an enchantment's level.
    pub fn enchant(&mut self, enchantment: Enchantment, level: u8) {
        match self.enchantments.binary_search_by_key(&enchantment, |&(own, _)| own) {
            Ok(at) => self.enchantments[at].1 = level,
            Err(at) => self.enchantments.insert(at, (enchantment, level)),
        }
    }
}

/// An armor trim.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, State)]
pub struct Trim {
    /// Such as `copper`.
    pub material: Text,
    /// Such as `flow`.
    pub pattern: Text,
}

/// A banner's design. Its base colour is the stack's data value.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, State)]
pub struct Banner {
    /// Whether it is the illagers' banner.
    pub ominous: bool,
    /// Each layer's pattern and colour, from the bottom.
    pub patterns: Vec<(Text, Text)>,
}

/// A written book.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, State)]
pub struct Book {
    /// The title.
    pub title: Text,
    /// The author.
    pub author: Text,
    /// The pages.
    pub pages: Vec<Text>,
}
