//! Listing a trader's offers, and making one.

use crate::prelude::*;

/// The data value with which a table accepts an item whatever its own.
const ANY_DATA: u16 = i16::MAX as u16;
/// The experience that a trade earns the player.
const REWARD: IntRange = IntRange { min: 3, max: 6 };
/// The more that it earns when the trader reaches a new tier.
const PROMOTION_REWARD: u32 = 5;
const PROMOTION_REGENERATION_SECONDS: f32 = 10.0;

/// An offer as one player sees it now.
#[derive(Clone, Debug, PartialEq)]
pub struct Quote {
    /// The offer, with its prices before demand and discounts.
    pub offer: Offer,
    /// What the player would pay.
    pub price: Vec<ItemStack>,
    /// How often it can be made before a restock, or `None` for no limit.
    pub uses_left: Option<u32>,
}

/// Why a trade was refused. Nothing has changed hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TradeError {
    /// The customer is no living player, or is a spectator.
    #[error("there is no such player")]
    NoCustomer,
    /// The entity is gone, or has no trade table.
    #[error("that entity does not trade")]
    NoTrader,
    /// The trader has only this many offers.
    #[error("the trader has only {0} offers")]
    NoSuchOffer(usize),
    /// The offer is locked until a restock.
    #[error("the offer is used up")]
    UsedUp,
    /// The player's inventory lacks some of the price.
    #[error("the player needs {count} × {item}")]
    CannotPay {
        /// The item.
        item: &'static str,
        /// How many the offer wants.
        count: u16,
    },
}

impl Live<'_> {
    /// A trader's offers in the tiers that it has reached, used up or not, priced for a player.
    pub fn quotes(&mut self, player: EntityId, trader: EntityId) -> Result<Vec<Quote>, TradeError> {
        self.stock_up(trader);
        let is_customer = |it: &&Entity| it.is(Status::PLAYER) && !it.is(Status::SPECTATOR);
        let player = self.entity(player).filter(is_customer).ok_or(TradeError::NoCustomer)?;
        let trader = self.entity(trader).ok_or(TradeError::NoTrader)?;
        let shelves = self.open_shelves(trader).ok_or(TradeError::NoTrader)?;
        Ok(Vec::from_iter(shelves.iter().map(|shelf| Quote {
            offer: shelf.offer.clone(),
            price: self.price(trader, shelf, player),
            uses_left: shelf.uses_left(),
        })))
    }

    /// Makes the offer at this index of [`Live::quotes`] once, from any distance. The price comes out
    /// of the player's inventory, and goods that do not fit there are dropped.
    pub fn trade(
        &mut self,
        player: EntityId,
        trader: EntityId,
        index: usize,
    ) -> Result<Quote, TradeError> {
        let quotes = self.quotes(player, trader)?;
        let missing = TradeError::NoSuchOffer(quotes.len());
        let quote = quotes.into_iter().nth(index).ok_or(missing)?;
        if quote.uses_left == Some(0) {
            return Err(TradeError::UsedUp);
        }
        let mut inventory = self[player].extra.inventory.clone();
        if let Some(wanted) = quote.price.iter().find(|wanted| !pay(&mut inventory, wanted)) {
            return Err(TradeError::CannotPay {
                item: self.registry.item(wanted.id).name,
                count: wanted.count,
            });
        }
        self.record_sale(trader, index);
        for (slot, stack) in (0..).zip(inventory) {
            self.replace_item(player, Place::Inventory(slot), stack);
        }
        quote.offer.gives.iter().for_each(|stack| self.give(player, stack.clone()));
        Ok(quote)
    }

    fn record_sale(&mut self, trader: EntityId, index: usize) {
        let level = self.trade_level(&self[trader]);
        let stock = self[trader].stock_mut();
        let shelf = &mut stock.shelves[index];
        shelf.uses = shelf.uses.saturating_add(1);
        stock.experience = stock.experience.saturating_add(shelf.offer.trader_exp);
        stock.has_traded = true;
        let rewards = shelf.offer.reward_exp;
        self.review_supply(trader);
        let is_promoted = self.trade_level(&self[trader]) > level;
        if is_promoted {
            self.add_effect(trader, Effect::Regeneration, 0, ticks(PROMOTION_REGENERATION_SECONDS));
        }
        if rewards {
            let points =
                REWARD.sample(self.rng(trader)) as u32 + PROMOTION_REWARD * u32::from(is_promoted);
            self.drop_experience(self[trader].center(), points);
        }
        self.play_sound(trader, "haggle.yes");
    }
}

/// Takes `wanted` out of an inventory, and says whether all of it was there. A stack that is named,
/// worn or enchanted is never taken for a plain one.
fn pay(inventory: &mut [ItemStack], wanted: &ItemStack) -> bool {
    let counts = |it: &ItemStack| {
        it.is(wanted.id)
            && it.extra() == wanted.extra()
            && [it.data, ANY_DATA].contains(&wanted.data)
    };
    let stacks = inventory.iter_mut().filter(|it| counts(it));
    stacks.fold(wanted.count, |owed, stack| owed - stack.split(owed).count) == 0
}
