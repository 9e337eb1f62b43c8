use crate::prelude::*;

/// Locks a beam on its target, which hurts once charged.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.guardian_attack", unsimulated)]
pub struct GuardianAttack {
    /// Magic damage, on top of its ordinary attack.
    #[json(default = 1)]
    pub magic_damage: i32,
    /// Added for an elder.
    #[json(default = 2)]
    pub elder_extra_magic_damage: i32,
    /// Added on hard difficulty.
    #[json(default = 2)]
    pub hard_mode_extra_magic_damage: i32,
    /// Holds fire at targets nearer than this, in blocks.
    #[json(default = 3.0)]
    pub min_distance: f32,
    /// Seconds from locking on to the sound.
    #[json(default = 0.5)]
    pub sound_delay_time: f32,
    /// Fastest change of pitch, in degrees per tick.
    #[json(default = 90.0)]
    pub x_max_rotation: f32,
    /// Fastest turn of the head, in degrees per tick.
    #[json(default = 90.0)]
    pub y_max_head_rotation: f32,
}
