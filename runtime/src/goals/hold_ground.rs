use crate::prelude::*;

/// Stands still and stares at its target until that comes close.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.hold_ground", unsimulated)]
pub struct HoldGround {
    /// Shares its target, and the event, with others of its type.
    pub broadcast: bool,
    /// How far it shares them, in blocks.
    pub broadcast_range: f32,
    /// Holds until the target is this near, in blocks.
    #[json(default = 10.0)]
    pub min_radius: f32,
    /// Fired when the target comes that near.
    pub within_radius_event: Trigger,
}
