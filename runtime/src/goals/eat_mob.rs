use crate::prelude::*;

/// Reels in its target and swallows it.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.eat_mob", unsimulated)]
pub struct EatMob {
    /// Seconds that swallowing takes.
    #[json(default = 1.0)]
    pub eat_animation_time: f32,
    /// Played as it eats.
    pub eat_mob_sound: Option<&'static str>,
    /// Strength of the pull on the prey.
    #[json(default = 1.0)]
    pub pull_in_force: f32,
    /// How near it gets first, in blocks.
    #[json(default = 1.0)]
    pub reach_mob_distance: f32,
    /// What drops.
    pub loot_table: Option<LootTableId>,
    /// Scales the mob's movement speed on the way.
    #[json(default = 1.0)]
    pub run_speed: f32,
}
