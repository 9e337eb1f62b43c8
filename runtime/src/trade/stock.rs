//! One trader's offers, and how often they have been used.

use super::price::Goodwill;
use crate::components::{EconomyTradeTable, TradeTable};
use crate::prelude::*;

const MAX_RESTOCKS_PER_DAY: u8 = 2;

/// What a trader remembers. Its offers are drawn when someone first asks for them.
#[derive(Clone, Debug, Default, State)]
pub(crate) struct Stock {
    /// The path of the table that the offers are from; empty if any table may adopt them.
    table: String,
    /// For all tiers, lowest first.
    pub(super) shelves: Vec<Shelf>,
    pub(super) experience: u32,
    pub(super) has_traded: bool,
    /// The tiers that it had reached before it was transformed.
    inherited_tiers: u32,
    restocks: Restocks,
    pub(super) goodwill: Vec<Goodwill>,
    /// The player who is curing it.
    pub(super) healer: Option<EntityId>,
    pub(super) customer: Option<EntityId>,
    /// What it holds is only for show.
    pub(super) is_showing: bool,
}

/// An offer, and how it has been selling.
#[derive(Clone, Debug, State)]
pub(super) struct Shelf {
    pub offer: Offer,
    pub uses: u32,
    pub demand: u32,
}

/// The restocks of one day.
#[derive(Clone, Debug, Default, State)]
struct Restocks {
    day: u64,
    /// When the day is over even if the sun stands still.
    until: Tick,
    count: u8,
}

impl Shelf {
    pub(super) fn uses_left(&self) -> Option<u32> {
        self.offer.max_uses.map(|most| most.saturating_sub(self.uses))
    }
}

impl Entity {
    /// Whether any player has ever traded with it.
    pub(crate) fn has_traded(&self) -> bool {
        self.stock().is_some_and(|stock| stock.has_traded)
    }

    pub(super) fn stock(&self) -> Option<&Stock> {
        self.extra.stock.as_deref()
    }

    pub(super) fn stock_mut(&mut self) -> &mut Stock {
        self.extra.stock.get_or_insert_default()
    }

    fn trader(&self) -> Option<&'static Trader> {
        let legacy = || Some(&self.get::<TradeTable>()?.trader);
        self.get::<EconomyTradeTable>().map(|it| &it.trader).or_else(legacy)
    }
}

impl Scene {
    pub(crate) fn table_of(&self, trader: &Entity) -> Option<&'static TradeTableDef> {
        Some(self.registry.trade_table(trader.trader()?.table?)).filter(|it| !it.tiers.is_empty())
    }

    /// How many tiers of its table a trader has reached; 0 if it is no trader.
    pub fn trade_level(&self, trader: &Entity) -> usize {
        let experience = trader.stock().map_or(0, |stock| stock.experience);
        self.table_of(trader).map_or(0, |table| table.unlocked_tiers(experience))
    }

    /// The offers of the tiers reached; none until they are drawn.
    pub(super) fn open_shelves<'a>(&self, trader: &'a Entity) -> Option<&'a [Shelf]> {
        let path = self.table_of(trader)?.source.file;
        let shelves =
            &trader.stock().filter(|it| it.table == path && it.inherited_tiers == 0)?.shelves;
        let level = self.trade_level(trader);
        Some(&shelves[..shelves.partition_point(|it| (it.offer.tier as usize) < level)])
    }
}

impl Live<'_> {
    /// Draws a trader's offers, unless it has those of its table already.
    pub(crate) fn stock_up(&mut self, id: EntityId) {
        let Some(trader) = self.entity(id).filter(|it| self.open_shelves(it).is_none()) else {
            return;
        };
        let Some(table) = self.table_of(trader) else { return };
        let passes = |filter| self.passes(id, filter, &Occasion::ALONE);
        let offers = table.draw_offers(&self.loot_cx(trader), passes);
        let stock = self[id].stock_mut();
        if !stock.table.is_empty() && stock.table != table.source.file {
            stock.shelves.clear();
        }
        let tiers = std::mem::take(&mut stock.inherited_tiers);
        stock.experience = stock.experience.max(table.experience_for(tiers as usize));
        stock.table = table.source.file.to_owned();
        let last_kept = stock.shelves.last().map(|it| it.offer.tier);
        let new = offers.into_iter().filter(|offer| Some(offer.tier) > last_kept);
        stock.shelves.extend(new.map(|offer| Shelf { offer, uses: 0, demand: 0 }));
        self.review_supply(id);
    }

    /// Brings [`Status::HAS_OFFERS`] up to date.
    pub(crate) fn review_supply(&mut self, id: EntityId) {
        let has_offers = match self.open_shelves(&self[id]) {
            Some(shelves) => shelves.iter().any(|it| it.uses_left() != Some(0)),
            None => self.table_of(&self[id]).is_some(),
        };
        self[id].status.set(Status::HAS_OFFERS, has_offers);
    }

    /// Unlocks a trader's used offers, and lets prices follow how well each sold. Returns false if
    /// there was nothing to do, or if it has restocked twice today.
    pub fn restock(&mut self, trader: EntityId) -> bool {
        let is_touched =
            |stock: &Stock| stock.shelves.iter().any(|it| it.uses > 0 || it.demand > 0);
        if !self.entity(trader).and_then(Entity::stock).is_some_and(is_touched) {
            return false;
        }
        let (now, day) = (self.now(), self.env.time / Environment::DAY_TICKS);
        let Stock { restocks, shelves, .. } = self[trader].stock_mut();
        if restocks.day != day || restocks.until <= now {
            *restocks = Restocks { day, until: now.after(Environment::DAY_TICKS as u32), count: 0 };
        }
        if restocks.count >= MAX_RESTOCKS_PER_DAY {
            return false;
        }
        restocks.count += 1;
        for shelf in shelves {
            let sold = std::mem::take(&mut shelf.uses).saturating_mul(2);
            shelf.demand = shelf
                .demand
                .saturating_add(sold)
                .saturating_sub(shelf.offer.max_uses.unwrap_or(u32::MAX));
        }
        self.review_supply(trader);
        true
    }

    /// Hands what a trader remembers to the entity that it turns into.
    pub(crate) fn bequeath_stock(&mut self, old: EntityId, new: EntityId, keeps_level: bool) {
        self.show_wares(old, ItemStack::EMPTY);
        let Some(mut stock) = self[old].extra.stock.clone() else { return };
        if let Some(trader) = self[old].trader() {
            let level = self.trade_level(&self[old]);
            stock.inherited_tiers = level as u32;
            if trader.convert_trades_economy && self[old].has::<TradeTable>() {
                stock.table.clear();
                stock.shelves.retain(|it| (it.offer.tier as usize) < level);
            } else if !trader.persist_trades {
                stock.shelves.clear();
            }
        }
        if !keeps_level {
            (stock.experience, stock.inherited_tiers, stock.has_traded) = (0, 0, false);
        }
        stock.customer = None;
        let healer = stock.healer.take();
        self[new].extra.stock = Some(stock);
        self.review_supply(new);
        if let Some(healer) = healer {
            self.credit_cure(new, healer);
        }
    }
}
