use crate::prelude::*;

/// Backs off, lowers its head and butts its target.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.ram_attack", unsimulated)]
pub struct RamAttack {
    /// Scales the push for a baby.
    #[json(default = 0.333333)]
    pub baby_knockback_modifier: f32,
    /// Upward speed given to the victim, in blocks per tick.
    #[json(default = 0.1)]
    pub knockback_height: f32,
    /// Shortest run-up, in blocks.
    #[json(default = 4.0)]
    pub min_ram_distance: f32,
    /// Longest run-up, in blocks.
    #[json(default = 7.0)]
    pub ram_distance: f32,
    /// Played before the run.
    pub pre_ram_sound: Option<&'static str>,
    /// Played on a hit.
    pub ram_impact_sound: Option<&'static str>,
    /// Scales its speed during the run.
    #[json(default = 2.0)]
    pub ram_speed: f32,
    /// Seconds before it may start again.
    #[json(default = [10.0, 20.0])]
    pub cooldown_range: Range,
    /// Strength of the push on a hit.
    #[json(default = 5.0)]
    pub knockback_force: f32,
    /// Fired as it begins.
    pub on_start: &'static [Trigger],
    /// Scales the mob's movement speed on the way.
    #[json(default = 1.0)]
    pub run_speed: f32,
}
