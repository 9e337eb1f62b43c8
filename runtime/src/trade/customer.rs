//! The player that a trader is serving, or trying to win over.

use crate::prelude::*;

/// A customer farther away than this, in blocks, no longer keeps others waiting.
const COUNTER_BLOCKS: f32 = 8.0;

impl Entity {
    /// The player who has its trading screen open.
    pub fn customer(&self) -> Option<EntityId> {
        self.stock()?.customer
    }

    /// Whether its main hand is empty, or holds something only for show.
    pub(crate) fn can_show_wares(&self) -> bool {
        self.held().is_empty() || self.stock().is_some_and(|stock| stock.is_showing)
    }
}

impl Scene {
    /// What a trader would give for an item; none until its offers are drawn.
    pub(crate) fn wares_for<'a>(
        &self,
        trader: &'a Entity,
        item: ItemId,
    ) -> Option<impl Iterator<Item = &'a ItemStack> + Clone + use<'a>> {
        let open = self.open_shelves(trader)?.iter().filter(|it| it.uses_left() != Some(0));
        let wanting = open.filter(move |it| it.offer.wants.iter().any(|wanted| wanted.is(item)));
        Some(wanting.filter_map(|it| it.offer.gives.first()))
    }
}

impl Live<'_> {
    /// Starts serving a player, unless the trader is busy or has no offers.
    pub(crate) fn start_trading(&mut self, trader: EntityId, player: EntityId) -> bool {
        let other =
            self[trader].customer().filter(|&id| id != player).and_then(|id| self.entity(id));
        if other.is_some_and(|it| it.is_within(COUNTER_BLOCKS, self[trader].position()))
            || !self.quotes(player, trader).is_ok_and(|quotes| !quotes.is_empty())
        {
            return false;
        }
        self.set_customer(trader, Some(player));
        true
    }

    /// Lets a trader go about its business. Call it when the player closes the trading screen.
    pub fn stop_trading(&mut self, trader: EntityId) {
        if self.entities.get(trader).is_some_and(|it| it.customer().is_some()) {
            self.set_customer(trader, None);
        }
    }

    fn set_customer(&mut self, trader: EntityId, customer: Option<EntityId>) {
        self[trader].stock_mut().customer = customer;
        self[trader].status.set(Status::TRADING, customer.is_some());
        self.output(Output::Trading { trader, customer });
    }

    /// Has a trader hold up a copy of something, or put it away if `stack` is empty.
    pub(crate) fn show_wares(&mut self, trader: EntityId, stack: ItemStack) {
        if self[trader].can_show_wares() && self[trader].stock().is_some() {
            self[trader].stock_mut().is_showing = !stack.is_empty();
            self.replace_item(trader, Slot::MainHand.into(), stack);
        }
    }

    /// Ends all business, as when a trader is hurt or loses its table.
    pub(crate) fn close_shop(&mut self, trader: EntityId) {
        self.stop_trading(trader);
        self.show_wares(trader, ItemStack::EMPTY);
        self.review_supply(trader);
    }
}
