use crate::ai::Melee;
use crate::prelude::*;

/// Chases its target and strikes when their boxes nearly touch.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.melee_box_attack", unsimulated)]
pub struct MeleeBoxAttack {
    /// What the close-combat goals have in common.
    #[json(flatten)]
    pub melee: Melee,
    /// How far beyond its own box it hits, in blocks.
    #[json(default = 0.8)]
    pub horizontal_reach: f32,
    /// Keeps after the target when a path runs out.
    pub track_target: bool,
}
