use crate::prelude::*;

/// A rider's jump key moves the mount up or down.
#[derive(Debug, Json)]
#[json(component = "minecraft:vertical_movement_action", unsimulated)]
pub struct VerticalMovementAction {
    /// Blocks per tick; negative is down.
    #[json(default = 0.5)]
    pub vertical_velocity: f32,
}
