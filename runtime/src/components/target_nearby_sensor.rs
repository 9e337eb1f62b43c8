use crate::prelude::*;

/// Fires events as the mob's target comes near or draws away.
#[derive(Debug, Json)]
#[json(component = "minecraft:target_nearby_sensor", unsimulated)]
pub struct TargetNearbySensor {
    /// Near is within this many blocks.
    #[json(default = 1.0)]
    pub inside_range: f32,
    /// Away is beyond this many blocks.
    #[json(default = 5.0)]
    pub outside_range: f32,
    /// A hidden target does not count as near.
    pub must_see: bool,
    /// Fired when it comes near.
    pub on_inside_range: Trigger,
    /// Fired when it draws away.
    pub on_outside_range: Trigger,
    /// Fired when it is near but drops out of sight.
    pub on_vision_lost_inside_range: Trigger,
}
