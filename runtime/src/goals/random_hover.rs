use crate::ai::Wander;
use crate::prelude::*;

/// Flits about a little above the ground.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.random_hover", unsimulated)]
pub struct RandomHover {
    /// How often a mob roams, and how far.
    #[json(flatten)]
    pub wander: Wander,
    /// Height kept over the ground, in blocks.
    pub hover_height: IntRange,
    /// Blocks added to the destination's height.
    pub y_offset: f32,
}
