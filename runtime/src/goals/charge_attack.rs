use crate::prelude::*;

/// Flies straight at its target and strikes on contact.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.charge_attack", unsimulated)]
pub struct ChargeAttack {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Starts from no farther than this, in blocks.
    #[json(default = 3.0)]
    pub max_distance: f32,
    /// Starts from no nearer than this, in blocks.
    #[json(default = 2.0)]
    pub min_distance: f32,
    /// Played as the charge begins.
    #[json(default = "charge")]
    pub sound_event: &'static str,
    /// Chance per tick of starting, from 0 to 1.
    #[json(default = 0.1428)]
    pub success_rate: f32,
}
