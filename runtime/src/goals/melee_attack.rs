use crate::ai::Melee;
use crate::prelude::*;

/// Chases its target and strikes it, with a reach that follows from its width.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.melee_attack", unsimulated)]
pub struct MeleeAttack {
    /// What the close-combat goals have in common.
    #[json(flatten)]
    pub melee: Melee,
    /// Its reach, as a multiple of its width.
    #[json(default = 2.0)]
    pub reach_multiplier: f32,
    /// Keeps after the target when a path runs out.
    pub track_target: bool,
}
