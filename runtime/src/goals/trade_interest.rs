use crate::prelude::*;

/// Shows a player what it would give for the item in their hand.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.trade_interest", unsimulated)]
pub struct TradeInterest {
    /// Seconds that each offer is shown.
    #[json(default = 2.0)]
    pub carried_item_switch_time: f32,
    /// Seconds before it loses interest.
    #[json(default = 45.0)]
    pub interest_time: f32,
    /// Seconds that it waits after the item is put away.
    #[json(default = 1.0)]
    pub remove_item_time: f32,
    /// Seconds before it may start again.
    #[json(default = 2.0)]
    pub cooldown: f32,
    /// How far it looks, in blocks.
    pub within_radius: f32,
}
