use crate::ai::Gaze;
use crate::prelude::*;

/// Watches the player it trades with.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.look_at_trading_player", unsimulated)]
pub struct LookAtTradingPlayer {
    /// When a mob watches someone, and for how long.
    #[json(flatten)]
    pub gaze: Gaze,
}
