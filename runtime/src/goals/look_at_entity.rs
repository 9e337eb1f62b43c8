use crate::ai::Gaze;
use crate::prelude::*;

/// Now and then watches a nearby entity.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.look_at_entity", unsimulated)]
pub struct LookAtEntity {
    /// When a mob watches someone, and for how long.
    #[json(flatten)]
    pub gaze: Gaze,
    /// Whom it watches.
    pub filters: Filter,
}
