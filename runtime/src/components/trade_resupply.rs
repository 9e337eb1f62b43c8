use crate::prelude::*;

/// Restocks the mob's offers when this component is added.
#[derive(Debug, Json)]
#[json(component = "minecraft:trade_resupply", unsimulated)]
pub struct TradeResupply;
