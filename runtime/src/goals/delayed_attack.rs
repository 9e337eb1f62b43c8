use crate::ai::Melee;
use crate::prelude::*;

/// Chases its target and strikes part of the way through a swing.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.delayed_attack", unsimulated)]
pub struct DelayedAttack {
    /// What the close-combat goals have in common.
    #[json(flatten)]
    pub melee: Melee,
    /// Seconds that a swing takes; also the time between swings.
    #[json(default = 0.75)]
    pub attack_duration: f32,
    /// How far into the swing the blow lands, from 0 to 1.
    #[json(default = 0.5)]
    pub hit_delay_pct: f32,
    /// Played with the swing.
    #[json(default = "attack.strong")]
    pub sound_event: &'static str,
    /// Its reach, as a multiple of its width.
    #[json(default = 1.5)]
    pub reach_multiplier: f32,
    /// Keeps after the target when a path runs out.
    #[json(default = true)]
    pub track_target: bool,
}
