use crate::husbandry::rank;
use crate::prelude::*;

/// Lets players trade with the mob, at prices that follow demand and goodwill.
#[derive(Debug, Json)]
#[json(component = "minecraft:economy_trade_table")]
pub struct EconomyTradeTable {
    /// The offers and their screen.
    #[json(flatten)]
    pub trader: Trader,
    /// Using the mob opens the screen.
    #[json(default = true)]
    pub show_trade_screen: bool,
    /// The passing and the lasting goodwill for curing it; negative is cheaper.
    #[json(default = [-25, -20])]
    pub cured_discount: Vec2,
    /// The limits of those two.
    #[json(default = [-25, -20])]
    pub max_cured_discount: Vec2,
    /// Goodwill for curing a neighbour.
    #[json(default = -20)]
    pub nearby_cured_discount: i32,
    /// The limit of that, under the legacy formula.
    #[json(default = -200)]
    pub max_nearby_cured_discount: i32,
    /// Change in demand for a Hero of the Village, under the legacy formula.
    #[json(default = -4)]
    pub hero_demand_discount: i32,
    /// Prices follow the older formula.
    pub use_legacy_price_formula: bool,
}

impl Component for EconomyTradeTable {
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
        self.show_trade_screen && live.start_trading(me, player)
    }
}
