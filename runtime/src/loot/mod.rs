//! Loot tables.

/// A loot table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LootTableId(pub u32);

/// A trade table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TradeTableId(pub u32);
