use crate::ai::Melee;
use crate::prelude::*;

/// Rears up and comes down on its target.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.stomp_attack", unsimulated)]
pub struct StompAttack {
    /// What the close-combat goals have in common.
    #[json(flatten)]
    pub melee: Melee,
    /// Rears without hitting within this multiple of the stomp's range.
    #[json(default = 2.0)]
    pub no_damage_range_multiplier: f32,
    /// The stomp's range, as a multiple of its width.
    #[json(default = 2.0)]
    pub stomp_range_multiplier: f32,
    /// Its reach, as a multiple of its width.
    #[json(default = 2.0)]
    pub reach_multiplier: f32,
    /// Keeps after the target when a path runs out.
    pub track_target: bool,
}
