use crate::prelude::*;

/// Runs about after being hurt.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.panic", unsimulated)]
pub struct Panic {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// The kinds of damage that frighten it.
    #[json(
        default = ["campfire", "fire", "fire_tick", "freezing", "lava", "lightning", "magma",
            "soul_campfire", "temperature", "entity_attack", "entity_explosion", "fireworks",
            "magic", "projectile", "ram_attack", "sonic_boom", "wither", "mace_smash"]
    )]
    pub damage_sources: &'static [DamageCause],
    /// Runs without being hurt, for as long as it has this goal.
    pub force: bool,
    /// Damage from mobs does not frighten it.
    pub ignore_mob_damage: bool,
    /// Runs for water if there is some.
    pub prefer_water: bool,
    /// Played while it runs.
    pub panic_sound: Option<&'static str>,
    /// Seconds between sounds.
    pub sound_interval: Range,
}
