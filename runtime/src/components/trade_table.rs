use crate::husbandry::rank;
use crate::prelude::*;

/// Lets players trade with the mob, at fixed prices.
#[derive(Debug, Json)]
#[json(component = "minecraft:trade_table")]
pub struct TradeTable {
    /// The offers and their screen.
    #[json(flatten)]
    pub trader: Trader,
}

impl Component for TradeTable {
    const INTERACTION_RANK: u8 = rank::TRADE;

    fn init(&'static self, live: &mut Live<'_>, me: EntityId) {
        live.review_supply(me);
    }

    fn remove(&'static self, live: &mut Live<'_>, me: EntityId) {
        live.close_shop(me);
    }

    fn notice(&'static self, live: &mut Live<'_>, me: EntityId, notice: &Notice<'_>) {
        if let Notice::Hurt(_) | Notice::Died(_) = notice {
            live.close_shop(me);
        }
    }

    fn interact(&'static self, live: &mut Live<'_>, me: EntityId, player: EntityId) -> bool {
        live.start_trading(me, player)
    }
}
