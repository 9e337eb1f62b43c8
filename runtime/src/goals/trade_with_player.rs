use crate::prelude::*;

/// Stands still while a player trades with it.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.trade_with_player", unsimulated)]
pub struct TradeWithPlayer {
    /// The trade ends beyond this many blocks.
    #[json(default = 8.0)]
    pub max_distance_from_player: f32,
    /// Must pass for the goal to run.
    pub filters: Filter,
}
