use crate::ai::Gaze;
use crate::prelude::*;

/// Now and then watches its target.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.look_at_target", unsimulated)]
pub struct LookAtTarget {
    /// When a mob watches someone, and for how long.
    #[json(flatten)]
    pub gaze: Gaze,
}
