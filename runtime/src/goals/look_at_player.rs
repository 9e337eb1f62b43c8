use crate::ai::Gaze;
use crate::prelude::*;

/// Now and then watches a nearby player.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.look_at_player", unsimulated)]
pub struct LookAtPlayer {
    /// When a mob watches someone, and for how long.
    #[json(flatten)]
    pub gaze: Gaze,
}
