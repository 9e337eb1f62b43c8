use crate::prelude::*;

/// Feigns death when hurt, so that attackers lose interest.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.play_dead", unsimulated)]
pub struct PlayDead {
    /// Regenerates meanwhile.
    pub apply_regeneration: bool,
    /// The kinds of damage that prompt it; empty means all.
    pub damage_sources: &'static [DamageCause],
    /// Always does so when left with less health than this.
    pub force_below_health: i32,
    /// Otherwise the damage must exceed a number drawn from this range.
    pub random_damage_range: IntRange,
    /// Chance that such damage prompts it.
    #[json(default = 1.0)]
    pub random_start_chance: f32,
    /// How long it lasts, in seconds.
    #[json(default = 1.0)]
    pub duration: f32,
    /// Must pass for the goal to run.
    pub filters: Filter,
}
