use crate::ai::Lure;
use crate::prelude::*;

/// Walks toward the nearest player holding one of `items`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.tempt", unsimulated)]
pub struct Tempt {
    /// What draws a mob to a player.
    #[json(flatten)]
    pub lure: Lure,
}
