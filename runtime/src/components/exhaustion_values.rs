use crate::prelude::*;

/// The exhaustion that a player's actions cost.
#[derive(Debug, Json)]
#[json(component = "minecraft:exhaustion_values", informs)]
pub struct ExhaustionValues {
    /// Per hit dealt.
    #[json(default = 0.1)]
    pub attack: f32,
    /// Per hit taken.
    #[json(default = 0.1)]
    pub damage: f32,
    /// Per half heart regained from food.
    #[json(default = 6.0)]
    pub heal: f32,
    /// Per jump.
    #[json(default = 0.05)]
    pub jump: f32,
    /// Per jump at a sprint.
    #[json(default = 0.2)]
    pub sprint_jump: f32,
    /// Per lunge, for each level of the enchantment.
    #[json(default = 4.0)]
    pub lunge: f32,
    /// Per block broken.
    #[json(default = 0.005)]
    pub mine: f32,
    /// Per block sprinted.
    #[json(default = 0.01)]
    pub sprint: f32,
    /// Per block swum.
    #[json(default = 0.01)]
    pub swim: f32,
    /// Per block walked.
    pub walk: f32,
}
