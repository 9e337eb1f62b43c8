use crate::prelude::*;

/// Lets players trade with the mob, at fixed prices.
#[derive(Debug, Json)]
#[json(component = "minecraft:trade_table", unsimulated)]
pub struct TradeTable {
    /// The offers and their screen.
    #[json(flatten)]
    pub trader: Trader,
}
