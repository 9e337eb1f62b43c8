use crate::prelude::*;

/// Goes where its rider steers it with an item. Needs `minecraft:item_controllable`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.controlled_by_player", unsimulated)]
pub struct ControlledByPlayer {
    /// Share of the angle to the rider's heading that it turns each tick.
    #[json(default = 0.5)]
    pub fractional_rotation: f32,
    /// Fastest turn, in degrees per tick.
    #[json(default = 5.0)]
    pub fractional_rotation_limit: f32,
    /// Scales its speed while steered.
    #[json(default = 1.0)]
    pub mount_speed_multiplier: f32,
}
