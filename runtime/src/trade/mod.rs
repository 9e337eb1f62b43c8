//! Trade tables, and the offers that a trader draws from one.

mod offer;
mod table;

pub use offer::Offer;
pub use table::{Trade, TradeGroup, TradeItem, TradeTableDef, TradeTableId, TradeTier};
