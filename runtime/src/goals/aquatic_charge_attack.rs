use crate::prelude::*;

/// Darts through the water at its target and on past it.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.aquatic_charge_attack", unsimulated)]
pub struct AquaticChargeAttack {
    /// How far beyond its box it hits, in blocks.
    #[json(default = 0.05)]
    pub attack_reach: f32,
    /// Seconds between charges.
    #[json(default = [2.0, 6.0])]
    pub charge_cooldown_time: Range,
    /// How far past the target it aims, in blocks.
    #[json(default = 1.5)]
    pub charge_overshoot_distance: f32,
    /// Its speed while charging, whatever its usual speed.
    #[json(default = 0.06)]
    pub charge_speed: f32,
    /// Charges from no farther than this, in blocks.
    #[json(default = 16.0)]
    pub max_charge_distance: f32,
    /// Strength of the push on a hit.
    #[json(default = 2.0)]
    pub knockback_force: f32,
}
