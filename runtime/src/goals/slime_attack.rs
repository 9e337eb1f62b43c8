use crate::prelude::*;

/// Hops at its target until it tires.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.slime_attack", unsimulated)]
pub struct SlimeAttack {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Seconds before it tires.
    #[json(default = 15.0)]
    pub grow_tired_cooldown_time: f32,
    /// Going after a player protects the mob from despawning.
    pub set_persistent: bool,
    /// Fastest change of pitch, in degrees per tick.
    #[json(default = 10.0)]
    pub x_max_rotation: f32,
    /// Fastest turn of the body, in degrees per tick.
    #[json(default = 10.0)]
    pub y_max_rotation: f32,
}
