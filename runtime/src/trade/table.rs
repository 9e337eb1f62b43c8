//! A compiled trade table.

use crate::loot::{LootItem, Step};
use crate::names::find_table;
use crate::prelude::*;

/// A trade table of the registry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TradeTableId(pub u32);

impl TradeTableId {
    /// Stands for a table that no pack has. It has no trades.
    pub const EMPTY: Self = Self(u32::MAX);
}

/// A trade table.
#[derive(Debug)]
pub struct TradeTableDef {
    /// The file, whose path is the table's name.
    pub source: Source,
    /// The tiers, in the order in which they unlock.
    pub tiers: &'static [TradeTier],
}

/// The trades that unlock together.
#[derive(Debug)]
pub struct TradeTier {
    /// The trader's experience that unlocks it.
    pub total_exp_required: i32,
    /// Its groups. Trades that stand directly in the tier are one group.
    pub groups: &'static [TradeGroup],
}

/// Trades of which each trader gets some.
#[derive(Debug)]
pub struct TradeGroup {
    /// How many a trader gets, or `None` for all.
    pub num_to_select: Option<u32>,
    /// The trades.
    pub trades: &'static [Trade],
}

/// One trade as the file describes it.
#[derive(Debug)]
pub struct Trade {
    /// Its position among all the table's trades.
    pub index: u32,
    /// Where it starts in the file.
    pub line: u32,
    /// Its share of its group's draw.
    pub weight: u32,
    /// For each thing that the player pays, the choices.
    pub wants: &'static [&'static [TradeItem]],
    /// For each thing that the player gets, the choices.
    pub gives: &'static [&'static [TradeItem]],
    /// How often it can be made between restocks, or `None` for no limit.
    pub max_uses: Option<u32>,
    /// The experience that the trader gains.
    pub trader_exp: u32,
    /// Whether the player gains experience.
    pub reward_exp: bool,
}

/// One choice of an item to pay or get.
#[derive(Debug)]
pub struct TradeItem {
    /// The item.
    pub item: LootItem,
    /// How many, drawn once per trader.
    pub quantity: IntRange,
    /// How strongly demand and reputation move the price.
    pub price_multiplier: f32,
    /// Tests the trader. The choice is left out if it fails.
    pub filters: Option<Filter>,
    /// What is done to the item.
    pub steps: &'static [Step],
}

impl TradeTableDef {
    /// The experience that a trader must earn to have this many tiers open.
    pub(super) fn experience_for(&self, tiers: usize) -> u32 {
        let thresholds = || self.tiers.iter().take(tiers).map(|tier| tier.total_exp_required);
        let span = thresholds().max().zip(thresholds().next());
        span.map_or(0, |(highest, start)| highest.abs_diff(start))
    }

    /// How many tiers are open to a trader that has earned this much experience.
    pub fn unlocked_tiers(&self, earned_exp: u32) -> usize {
        // The first tier is always open, so its threshold is the experience that a trader starts with.
        match self.tiers.first().map(|tier| i64::from(tier.total_exp_required)) {
            Some(start @ 0..) => {
                let exp = start + i64::from(earned_exp);
                self.tiers
                    .iter()
                    .take_while(|tier| i64::from(tier.total_exp_required) <= exp)
                    .count()
            }
            _ => self.tiers.len(),
        }
    }
}

impl Registry {
    /// The trade table with this id.
    pub fn trade_table(&self, id: TradeTableId) -> &'static TradeTableDef {
        static EMPTY: TradeTableDef =
            TradeTableDef { source: Source { pack: "", file: "" }, tiers: &[] };
        self.trade_tables.get(id.0 as usize).copied().unwrap_or(&EMPTY)
    }

    /// The trade table at this path. `trading/` and `.json` may be left out.
    pub fn find_trade_table(&self, path: &str) -> Result<&'static TradeTableDef, UnknownName> {
        let paths = self.trade_tables.iter().map(|table| table.source.file);
        Ok(self.trade_tables[find_table("trade table", path, "trading", paths)?])
    }
}
