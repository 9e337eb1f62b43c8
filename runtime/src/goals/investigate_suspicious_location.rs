use crate::prelude::*;

/// Walks to where it last suspected someone. Needs `minecraft:suspect_tracking`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.investigate_suspicious_location", unsimulated)]
pub struct InvestigateSuspiciousLocation {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// How near counts as arrived, in blocks.
    #[json(default = 1.5)]
    pub goal_radius: f32,
}
