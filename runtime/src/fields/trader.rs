use crate::prelude::*;

/// What both kinds of trade table have in common.
#[derive(Debug, Json)]
pub struct Trader {
    /// The offers.
    pub table: Option<TradeTableId>,
    /// The title of the trading screen.
    pub display_name: Option<&'static str>,
    /// Uses the screen that shows levels.
    pub new_screen: bool,
    /// Offers outlast a transformation.
    pub persist_trades: bool,
    /// Old offers are carried over to the economy system.
    pub convert_trades_economy: bool,
}
