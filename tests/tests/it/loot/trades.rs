//! The offers that traders draw.

use std::collections::BTreeSet;

use mobkiln_runtime::loot::LootCx;
use mobkiln_runtime::prelude::*;
use mobkiln_runtime::trade::{Offer, TradeTableDef};

use super::REGISTRY;

fn grocer() -> &'static TradeTableDef {
    REGISTRY.find_trade_table("grocer").unwrap()
}

/// What 2,000 traders make of one trade.
fn offers(trade: u32) -> Vec<Offer> {
    let (table, rng) = (grocer(), Rng::new(0));
    let traders = (0..2000).map(|_| table.draw_offers(&LootCx::new(&REGISTRY, &rng), |_| true));
    traders.flatten().filter(|offer| offer.trade == trade).collect()
}

fn prices(offers: &[Offer]) -> Vec<u16> {
    offers.iter().map(|offer| offer.wants[0].count).collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn trades_directly_in_a_tier_are_all_offered_on_their_terms() {
    let terms = |offer: &Offer| {
        (offer.max_uses, offer.trader_exp, offer.reward_exp, offer.price_multiplier)
    };
    let (plain, endless) = (offers(0), offers(1));
    assert_eq!((plain.len(), prices(&plain)), (2000, vec![3, 4, 5, 6]));
    assert_eq!(
        [terms(&plain[0]), terms(&endless[0])],
        [(Some(7), 1, true, 0.05), (None, 4, false, 0.0)]
    );
}

#[test]
fn enchanting_sets_the_price() {
    assert_eq!(prices(&offers(7)), Vec::from_iter(7..=21));
    for Offer { wants, gives, .. } in offers(8) {
        let [(enchantment, level)] = *gives[0].enchantments() else { panic!("{gives:?}") };
        let is_treasure = matches!(enchantment, Enchantment::Mending | Enchantment::FrostWalker);
        assert_eq!(
            wants[0].count,
            (2 + 3 * u16::from(level)) << u16::from(is_treasure),
            "{enchantment:?}"
        );
        assert_eq!(wants[1], ItemStack::new(ItemId::BOOK, 1));
    }
}

#[test]
fn experience_unlocks_tiers_in_order() {
    assert_eq!([0, 9, 10, 69, 70].map(|exp| grocer().unlocked_tiers(exp)), [1, 1, 2, 2, 3]);
}
