//! A compiled loot table, and its outline.

use super::{Condition, Draft, Function, LootItem, Tiers};
use crate::names::find_table;
use crate::prelude::*;

/// A loot table of the registry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LootTableId(pub u32);

impl LootTableId {
    /// Stands for a table that no pack has. It gives nothing.
    pub const EMPTY: Self = Self(u32::MAX);
}

/// A loot table.
#[derive(Debug)]
pub struct LootTableDef {
    /// The file, whose path is the table's name.
    pub source: Source,
    /// The generated code behind [`LootTableDef::roll`].
    #[doc(hidden)]
    pub compiled: fn(&LootCx<'_>, &mut Vec<ItemStack>),
    /// The table as it was written, for explanations and exact odds. Rolling does not read it.
    #[doc(hidden)]
    pub pools: &'static [Pool],
}

impl LootTableDef {
    /// Rolls the table once and appends what it gives. No stack is empty or oversized.
    #[inline]
    pub fn roll(&self, cx: &LootCx<'_>, out: &mut Vec<ItemStack>) {
        (self.compiled)(cx, out);
    }
}

/// One independent part of a table.
#[derive(Debug)]
pub struct Pool {
    /// Where it starts in the file.
    pub line: u32,
    /// All must pass for the pool to give anything.
    pub conditions: &'static [Condition],
    /// How entries are picked.
    pub draw: Draw,
    /// What can be picked.
    pub entries: &'static [Entry],
}

/// How a pool picks its entries.
#[derive(Debug)]
pub enum Draw {
    /// By weight, with replacement.
    Weighted {
        /// How many picks.
        rolls: IntRange,
        /// Further picks per level of luck.
        bonus_rolls: Range,
    },
    /// One entry, by position.
    Tiered(Tiers),
}

/// One thing that a pool can pick.
#[derive(Debug)]
pub struct Entry {
    /// Where it starts in the file.
    pub line: u32,
    /// Its share of the draw.
    pub weight: u32,
    /// Added to the weight per level of luck.
    pub quality: i32,
    /// All must pass for it to take part in a weighted draw.
    pub conditions: &'static [Condition],
    /// What it gives.
    pub gives: Gives,
    /// Pools that are rolled as well when it is picked.
    pub pools: &'static [Pool],
}

/// What an entry gives.
#[derive(Debug)]
pub enum Gives {
    /// Nothing.
    Nothing,
    /// One item, changed by each step in turn.
    Item(LootItem, &'static [Step]),
    /// A roll of another table.
    Table(LootTableId),
}

/// One use of a function.
#[derive(Debug)]
pub struct Step {
    /// Where it starts in the file.
    pub line: u32,
    /// All must pass for the function to run.
    pub conditions: &'static [Condition],
    /// The function.
    pub function: Function,
}

impl Step {
    /// Runs the function, if the conditions pass.
    #[inline]
    pub fn run(&self, cx: &LootCx<'_>, item: &mut Draft) {
        if self.conditions.iter().all(|condition| condition.passes(cx)) {
            self.function.apply(cx, item);
        }
    }
}

impl Registry {
    /// The loot table with this id.
    #[inline]
    pub fn loot_table(&self, id: LootTableId) -> &'static LootTableDef {
        static EMPTY: LootTableDef =
            LootTableDef { source: Source { pack: "", file: "" }, compiled: |_, _| {}, pools: &[] };
        self.loot_tables.get(id.0 as usize).copied().unwrap_or(&EMPTY)
    }

    /// The loot table at this path. `loot_tables/` and `.json` may be left out.
    pub fn find_loot_table(&self, path: &str) -> Result<&'static LootTableDef, UnknownName> {
        let paths = self.loot_tables.iter().map(|table| table.source.file);
        Ok(self.loot_tables[find_table("loot table", path, "loot_tables", paths)?])
    }
}
