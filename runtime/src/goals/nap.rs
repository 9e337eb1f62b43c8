use crate::prelude::*;

/// Dozes while nobody is near.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.nap", unsimulated)]
pub struct Nap {
    /// When it may doze.
    pub can_nap_filters: Filter,
    /// Longest time between naps, in seconds.
    pub cooldown_max: f32,
    /// Shortest time between naps, in seconds.
    pub cooldown_min: f32,
    /// Mobs this near sideways wake it, in blocks.
    #[json(default = 6.0)]
    pub mob_detect_dist: f32,
    /// Mobs this near above or below wake it, in blocks.
    #[json(default = 6.0)]
    pub mob_detect_height: f32,
    /// Who does not wake it.
    pub wake_mob_exceptions: Filter,
}
