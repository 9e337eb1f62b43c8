//! What demand, cures and heroism do to a price.
//!
//! For a base count p and a `price_multiplier` m, the count is
//! `p + floor(p × m × demand) − floor(m × goodwill) − hero`, between 1 and the stack size.
//!
//! | Term | Rule |
//! |---|---|
//! | demand | Each restock adds twice the uses, less `max_uses`. It is never below 0. |
//! | goodwill | `cured_discount`'s first figure and `nearby_cured_discount` fade; its second lasts. |
//! | hero | 30% of p for a Hero of the Village, and 6.25% more per level; at least 1. |
//!
//! Bedrock does not publish the rounding or the discounts; they follow Java Edition.

use super::stock::Shelf;
use crate::components::EconomyTradeTable;
use crate::prelude::*;

/// Traders within this many blocks hear of a cure.
const GOSSIP_BLOCKS: f32 = 16.0;
/// Lasting goodwill counts this many times as much as the passing sort.
const LASTING_WEIGHT: f32 = 5.0;
/// A trader forgets the longest ago of more benefactors than this.
const MAX_BENEFACTORS: usize = 64;

/// What a trader owes one player.
#[derive(Clone, Debug, State)]
pub(super) struct Goodwill {
    player: EntityId,
    cures: u8,
    nearby_cures: u8,
    /// The passing part fades by a point a day from then.
    earned: Tick,
}

impl EconomyTradeTable {
    fn reputation(&self, goodwill: &Goodwill, now: Tick) -> f32 {
        let (own, most) = (-self.cured_discount, -self.max_cured_discount);
        let for_cures = own.x * f32::from(goodwill.cures);
        let for_neighbours =
            -(self.nearby_cured_discount as f32) * f32::from(goodwill.nearby_cures);
        let passing = match self.use_legacy_price_formula {
            true => {
                for_cures.min(most.x) + for_neighbours.min(-(self.max_nearby_cured_discount as f32))
            }
            false => (for_cures + for_neighbours).min(most.x),
        };
        let days = (now.since(goodwill.earned) / Environment::DAY_TICKS as u32) as f32;
        let lasting = if goodwill.cures > 0 { own.y.min(most.y) } else { 0.0 };
        (passing - days).max(0.0) + LASTING_WEIGHT * lasting
    }
}

impl Scene {
    /// What an offer costs a player now. Only the count of the first item varies.
    pub(super) fn price(&self, trader: &Entity, shelf: &Shelf, player: &Entity) -> Vec<ItemStack> {
        let mut wants = shelf.offer.wants.clone();
        let (Some(economy), Some(first)) = (trader.get::<EconomyTradeTable>(), wants.first_mut())
        else {
            return wants;
        };
        let (base, multiplier) = (f32::from(first.count), shelf.offer.price_multiplier);
        let goodwill =
            trader.stock().and_then(|it| it.goodwill.iter().find(|it| it.player == player.id));
        let reputation = goodwill.map_or(0.0, |it| economy.reputation(it, self.now()));
        let demand = shelf.demand as f32;
        let (demand, for_hero) = match player.effects.get(Effect::VillageHero) {
            None => (demand, 0.0),
            Some(_) if economy.use_legacy_price_formula => {
                (demand + economy.hero_demand_discount as f32, 0.0)
            }
            Some(hero) => {
                (demand, (base * (0.3 + 0.0625 * f32::from(hero.amplifier))).floor().max(1.0))
            }
        };
        let price = base + (base * demand * multiplier).floor()
            - (multiplier * reputation).floor()
            - for_hero;
        first.count = (price as u16).min(self.registry.item(first.id).stack_size).max(1);
        wants
    }
}

impl Live<'_> {
    /// Has the trader that an entity turns into thank a player for it.
    pub(crate) fn note_healer(&mut self, patient: EntityId, player: EntityId) {
        self[patient].stock_mut().healer = Some(player);
    }

    /// Gives a player the discounts for curing `cured`, from it and from the traders around it.
    pub(crate) fn credit_cure(&mut self, cured: EntityId, player: EntityId) {
        let Some(position) = self.entity(cured).map(Entity::position) else { return };
        let cares = |it: &Entity| it.id == cured || it.has::<EconomyTradeTable>();
        for id in self.entities.ids_within(position, GOSSIP_BLOCKS, Class::ANY, cares) {
            let earned = self.now();
            let all = &mut self[id].stock_mut().goodwill;
            let known = all.extract_if(.., |it| it.player == player).last();
            let (cures, nearby_cures) = known.map_or((0, 0), |it| (it.cures, it.nearby_cures));
            all.truncate(MAX_BENEFACTORS - 1);
            let cures = cures.saturating_add((id == cured).into());
            let nearby_cures = nearby_cures.saturating_add((id != cured).into());
            all.insert(0, Goodwill { player, cures, nearby_cures, earned });
        }
    }
}
