use crate::prelude::*;

/// Creeps up on its target, then rushes it.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.ocelotattack", unsimulated)]
pub struct Ocelotattack {
    /// Seconds between blows.
    #[json(default = 1.0)]
    pub cooldown_time: f32,
    /// Gives up beyond this many blocks.
    #[json(default = 15.0)]
    pub max_distance: f32,
    /// Creeps within this many blocks.
    #[json(default = 15.0)]
    pub max_sneak_range: f32,
    /// Rushes within this many blocks.
    #[json(default = 4.0)]
    pub max_sprint_range: f32,
    /// Scales its speed while it creeps.
    #[json(default = 0.6)]
    pub sneak_speed_multiplier: f32,
    /// Scales its speed while it rushes.
    #[json(default = 1.33)]
    pub sprint_speed_multiplier: f32,
    /// Scales its speed otherwise.
    #[json(default = 0.8)]
    pub walk_speed_multiplier: f32,
    /// Its reach, as a multiple of its width.
    #[json(default = 2.0)]
    pub reach_multiplier: f32,
    /// Fastest change of pitch, in degrees per tick.
    #[json(default = 30.0)]
    pub x_max_rotation: f32,
    /// Fastest turn of the head, in degrees per tick.
    #[json(default = 30.0)]
    pub y_max_head_rotation: f32,
}
