use crate::prelude::*;

/// Dives at the player that `dragonscanning` picked.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.dragonchargeplayer", unsimulated)]
pub struct Dragonchargeplayer {
    /// Seconds outside `target_zone` before it breaks off.
    #[json(default = 0.5)]
    pub continue_charge_threshold_time: f32,
    /// Flying speed during the attack.
    #[json(default = 3.0)]
    pub active_speed: f32,
    /// Flying speed otherwise.
    #[json(default = 0.6)]
    pub flight_speed: f32,
    /// Distances from the target at which it keeps attacking, in blocks.
    #[json(default = [10.0, 150.0])]
    pub target_zone: Range,
    /// How sharply it turns.
    #[json(default = 0.7)]
    pub turn_speed: f32,
}
