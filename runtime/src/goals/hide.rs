use crate::ai::PoiType;
use crate::prelude::*;

/// Shelters at a village site when alarmed. Needs `minecraft:hide`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.hide", unsimulated)]
pub struct Hide {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// How long it lasts, in seconds.
    #[json(default = 1.0)]
    pub duration: f32,
    /// The kind of village site it heads for.
    pub poi_type: Option<PoiType>,
    /// Seconds before another try after giving up.
    #[json(default = 8.0)]
    pub timeout_cooldown: f32,
}
