//! Prices, restocks, and that trading neither makes nor loses items.

use std::collections::BTreeMap;

use mobkiln::scenario::Session;
use mobkiln_runtime::prelude::*;
use mobkiln_runtime::trade::{Quote, TradeError};
use mobkiln_runtime::{Config, Environment};
use mobkiln_tests::populace::{REGISTRY, entities};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

struct Market {
    session: Session,
    player: EntityId,
    pedlar: EntityId,
}

impl Market {
    fn new(wheat: u16) -> Self {
        let mut session = Session::new(&REGISTRY, Config::default());
        let (mut live, here) = (session.live(), DVec3::new(0.5, 64.0, 0.5));
        let player = live.add_player(1, "Alex", here).unwrap();
        let spawn = Spawn { yaw: Some(0.0), ..Spawn::new(entities::TEST_PEDLAR, here.with_x(3.5)) };
        let pedlar = live.spawn(spawn).unwrap();
        live.give(player, ItemStack::new(ItemId::WHEAT, wheat));
        Self { session, player, pedlar }
    }

    fn quotes(&mut self) -> Vec<Quote> {
        self.session.live().quotes(self.player, self.pedlar).unwrap()
    }

    fn trade(&mut self, index: usize) -> Result<Quote, TradeError> {
        self.session.live().trade(self.player, self.pedlar, index)
    }

    fn restock(&mut self) -> bool {
        self.session.live().restock(self.pedlar)
    }

    /// Every item that is carried or lies about.
    fn items(&self) -> BTreeMap<ItemId, i64> {
        let mut totals = BTreeMap::new();
        for entity in self.session.sim.entities.iter() {
            tally(&mut totals, entity.places().map(|place| entity.item(place)), 1);
        }
        totals
    }
}

fn tally<'a>(
    totals: &mut BTreeMap<ItemId, i64>,
    stacks: impl IntoIterator<Item = &'a ItemStack>,
    sign: i64,
) {
    for stack in stacks {
        *totals.entry(stack.id).or_default() += sign * i64::from(stack.count);
    }
    totals.retain(|_, count| *count != 0);
}

#[test]
fn a_refusal_says_why() {
    let mut market = Market::new(31);
    assert_eq!(market.trade(2), Err(TradeError::NoSuchOffer(2)));
    assert_eq!(market.trade(1), Err(TradeError::CannotPay { item: "minecraft:emerald", count: 1 }));
    (0..3).for_each(|_| assert!(market.trade(0).is_ok()));
    assert_eq!(market.trade(0), Err(TradeError::UsedUp));
    assert_eq!(market.trade(1), Err(TradeError::CannotPay { item: "minecraft:wheat", count: 2 }));
    assert_eq!(market.quotes().len(), 3);
}

#[test]
fn prices_follow_demand_and_restocks_come_twice_a_day() {
    let mut market = Market::new(500);
    (0..3).for_each(|_| assert!(market.trade(0).is_ok()));
    let restock = |market: &mut Market| (market.restock(), market.quotes()[0].price[0].count);
    assert_eq!(restock(&mut market), (true, 16));
    market.trade(0).unwrap();
    assert_eq!(restock(&mut market), (true, 14));
    assert_eq!(restock(&mut market), (false, 14));
    market.session.sim.env_mut().time += Environment::DAY_TICKS;
    assert_eq!(restock(&mut market), (true, 10));
}

#[test]
fn a_trader_watches_its_customer() {
    let mut market = Market::new(0);
    let yaw_later = |market: &mut Market| {
        (0..10).for_each(|_| market.session.tick());
        market.session.live()[market.pedlar].body.head_yaw().round()
    };
    assert_eq!(yaw_later(&mut market), 0.0);
    assert!(market.session.live().interact(market.player, market.pedlar));
    assert_eq!(yaw_later(&mut market), 90.0);
}

#[test]
fn a_converted_trader_keeps_the_offers_that_it_had_reached() {
    let mut market = Market::new(100);
    let hawker = Spawn::new(entities::TEST_HAWKER, DVec3::new(9.5, 64.0, 0.5));
    market.session.live().remove(market.pedlar, Removal::ByHost);
    market.pedlar = market.session.live().spawn(hawker).unwrap();
    market.trade(0).unwrap();
    let before = market.quotes();
    market.session.execute("event entity @e[type=test:hawker] convert").unwrap();
    market.session.execute("tick 3").unwrap();
    let is_pedlar = |it: &&Entity| it.def().id == entities::TEST_PEDLAR;
    market.pedlar = market.session.sim.entities.iter().find(is_pedlar).unwrap().id;
    assert_eq!(market.quotes(), before);
    assert_eq!(before[0].uses_left, Some(1));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// The most wheat nearly fills the inventory, so that goods spill.
    #[test]
    fn items_change_only_by_the_offers_made(
        wheat in prop_oneof![0..60u16, 2200..2304u16],
        steps in prop::collection::vec(0..8usize, 0..60),
    ) {
        let mut market = Market::new(wheat);
        let mut expected = market.items();
        for step in steps {
            let before = market.quotes();
            match step {
                0..4 => match market.trade(step) {
                    Ok(made) => {
                        prop_assert_eq!(&made, &before[step]);
                        tally(&mut expected, &made.price, -1);
                        tally(&mut expected, &made.offer.gives, 1);
                    }
                    Err(_) => prop_assert_eq!(market.quotes(), before),
                },
                4 => _ = market.restock(),
                5 => market.session.sim.env_mut().time += Environment::DAY_TICKS,
                6 => market.session.tick(),
                _ => {
                    market.session.reload();
                    prop_assert_eq!(market.quotes(), before);
                }
            }
            prop_assert_eq!(&market.items(), &expected);
        }
    }
}
