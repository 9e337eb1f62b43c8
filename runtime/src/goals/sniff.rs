use crate::prelude::*;

/// Sniffs out the nearest player. Needs `minecraft:suspect_tracking`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.sniff", unsimulated)]
pub struct Sniff {
    /// How far it smells, in blocks.
    #[json(default = 5.0)]
    pub sniffing_radius: f32,
    /// A player this near sideways angers it, in blocks.
    #[json(default = 3.0)]
    pub suspicion_radius_horizontal: f32,
    /// A player this near above or below angers it, in blocks.
    #[json(default = 3.0)]
    pub suspicion_radius_vertical: f32,
    /// Seconds before it may start again.
    #[json(default = [3.0, 10.0])]
    pub cooldown_range: Range,
    /// How long it lasts, in seconds.
    #[json(default = 1.0)]
    pub duration: f32,
}
