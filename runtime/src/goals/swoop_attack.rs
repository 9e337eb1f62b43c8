use crate::prelude::*;

/// Dives at its target, pulling up when it is hit or meets a wall.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.swoop_attack", unsimulated)]
pub struct SwoopAttack {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// How far beyond its box it hits, in blocks.
    #[json(default = 0.2)]
    pub damage_reach: f32,
    /// Seconds between dives.
    #[json(default = [10.0, 20.0])]
    pub delay_range: Range,
}
