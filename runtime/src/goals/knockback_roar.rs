use crate::prelude::*;

/// Roars, hurting and hurling back those around it.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.knockback_roar", unsimulated)]
pub struct KnockbackRoar {
    /// Seconds into the roar at which it hits.
    #[json(default = 0.5)]
    pub attack_time: f32,
    /// Who is hurt.
    pub damage_filters: Filter,
    /// Who is hurled.
    pub knockback_filters: Filter,
    /// Damage dealt.
    #[json(default = 6)]
    pub knockback_damage: i32,
    /// Its radius, in blocks.
    #[json(default = 4.0)]
    pub knockback_range: f32,
    /// Strength of the sideways push.
    #[json(default = 4.0)]
    pub knockback_horizontal_strength: f32,
    /// Fired as it ends.
    pub on_roar_end: Trigger,
    /// Seconds before it may start again.
    #[json(default = 0.1)]
    pub cooldown_time: f32,
    /// How long it lasts, in seconds.
    #[json(default = 1.0)]
    pub duration: f32,
    /// Highest upward speed given to a victim, in blocks per tick.
    #[json(default = 0.4)]
    pub knockback_height_cap: f32,
    /// Strength of the upward push.
    #[json(default = 4.0)]
    pub knockback_vertical_strength: f32,
}
