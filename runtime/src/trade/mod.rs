//! Trade tables, the offers that a trader draws from one, and trading.

mod customer;
mod deal;
mod offer;
mod price;
mod stock;
mod table;

pub use deal::{Quote, TradeError};
pub use offer::Offer;
pub(crate) use stock::Stock;
pub use table::{Trade, TradeGroup, TradeItem, TradeTableDef, TradeTableId, TradeTier};
