use crate::prelude::*;

/// Restocks the mob's offers when this component is added, at most twice a day.
#[derive(Debug, Json)]
#[json(component = "minecraft:trade_resupply")]
pub struct TradeResupply;

impl Component for TradeResupply {
    fn init(&'static self, live: &mut Live<'_>, me: EntityId) {
        live.restock(me);
    }
}
