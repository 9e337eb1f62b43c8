use crate::ai::Lure;
use crate::prelude::*;

/// Drifts straight toward a player holding one of `items`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.float_tempt", unsimulated)]
pub struct FloatTempt {
    /// What draws a mob to a player.
    #[json(flatten)]
    pub lure: Lure,
}
