//! Drawing one trader's offers.

use super::{Trade, TradeGroup, TradeItem, TradeTableDef};
use crate::loot::Draft;
use crate::prelude::*;

/// A trade as one trader offers it, with every choice made.
#[derive(Clone, Debug, PartialEq, State)]
pub struct Offer {
    /// The index of its tier.
    pub tier: u32,
    /// The [`Trade::index`] of the trade that it was drawn from.
    pub trade: u32,
    /// What the player pays, before demand and discounts.
    pub wants: Vec<ItemStack>,
    /// What the player gets.
    pub gives: Vec<ItemStack>,
    /// How strongly demand and reputation move the count of the first wanted item.
    pub price_multiplier: f32,
    /// How often it can be made between restocks, or `None` for no limit.
    pub max_uses: Option<u32>,
    /// The experience that the trader gains.
    pub trader_exp: u32,
    /// Whether the player gains experience.
    pub reward_exp: bool,
}

/// A trade, with only the choices that suit the trader.
struct Candidate {
    trade: &'static Trade,
    wants: Vec<Vec<&'static TradeItem>>,
    gives: Vec<Vec<&'static TradeItem>>,
}

impl TradeTableDef {
    /// Draws a trader's offers for all tiers, in the file's order. The trader is `cx.this`, and
    /// `passes` tests a filter on it.
    pub fn draw_offers(&self, cx: &LootCx<'_>, passes: impl Fn(Filter) -> bool) -> Vec<Offer> {
        let mut offers = Vec::new();
        for (tier, index) in self.tiers.iter().zip(0..) {
            for group in tier.groups {
                offers.extend(
                    select(group, cx.rng, &passes).iter().filter_map(|it| it.offer(cx, index)),
                );
            }
        }
        offers
    }
}

fn select(group: &TradeGroup, rng: &Rng, passes: &impl Fn(Filter) -> bool) -> Vec<Candidate> {
    let suitable = |slots: &'static [&'static [TradeItem]]| {
        let choices = |slot: &&'static [TradeItem]| {
            let choices: Vec<_> =
                slot.iter().filter(|item| item.filters.is_none_or(passes)).collect();
            (!choices.is_empty()).then_some(choices)
        };
        slots.iter().map(choices).collect::<Option<Vec<_>>>()
    };
    let candidate = |trade: &'static Trade| {
        Some(Candidate { trade, wants: suitable(trade.wants)?, gives: suitable(trade.gives)? })
    };
    let mut open: Vec<_> = group.trades.iter().filter_map(candidate).collect();
    let Some(wanted) = group.num_to_select else { return open };
    let mut selected = Vec::new();
    while selected.len() < wanted as usize
        && let Some(at) = rng.pick_weighted(0..open.len(), |&at| open[at].trade.weight)
    {
        selected.push(open.swap_remove(at));
    }
    selected.sort_by_key(|candidate| candidate.trade.index);
    selected
}

impl Candidate {
    fn offer(&self, cx: &LootCx<'_>, tier: u32) -> Option<Offer> {
        let choose = |slots: &[Vec<&'static TradeItem>]| -> Vec<_> {
            slots.iter().filter_map(|choices| cx.rng.pick(choices).copied()).collect()
        };
        let draft_all =
            |items: &[&TradeItem]| items.iter().map(|item| item.draft(cx)).collect::<Vec<_>>();
        let wanted = choose(&self.wants);
        let (mut wants, gives) = (draft_all(&wanted), draft_all(&choose(&self.gives)));
        let price = &mut wants.first_mut()?.stack.count;
        for given in &gives {
            *price = given.price.unwrap_or(*price).saturating_add(given.surcharge);
        }
        let payable = |Draft { stack, .. }| {
            stack.with_count(stack.count.clamp(1, cx.registry.item(stack.id).stack_size))
        };
        Some(Offer {
            tier,
            trade: self.trade.index,
            wants: wants.into_iter().map(payable).collect(),
            gives: gives
                .into_iter()
                .map(|Draft { stack, .. }| stack.with_count(stack.count.max(1)))
                .collect(),
            price_multiplier: wanted.first()?.price_multiplier,
            max_uses: self.trade.max_uses,
            trader_exp: self.trade.trader_exp,
            reward_exp: self.trade.reward_exp,
        })
    }
}

impl TradeItem {
    fn draft(&self, cx: &LootCx<'_>) -> Draft {
        let mut draft = Draft::new(self.item);
        draft.set_count(self.quantity.sample(cx.rng));
        self.steps.iter().for_each(|step| step.run(cx, &mut draft));
        draft
    }
}
