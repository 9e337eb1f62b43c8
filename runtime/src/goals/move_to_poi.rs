use crate::ai::PoiType;
use crate::prelude::*;

/// Walks to a village site that it has claimed.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.move_to_poi", unsimulated)]
pub struct MoveToPoi {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// The kind of village site it heads for.
    pub poi_type: Option<PoiType>,
}
