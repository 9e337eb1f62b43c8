use crate::prelude::*;

/// Blasts its target with sound, through walls and armor.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.sonic_boom", unsimulated)]
pub struct SonicBoom {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Damage dealt.
    #[json(default = 30.0)]
    pub attack_damage: f32,
    /// Its reach sideways, in blocks.
    #[json(default = 15.0)]
    pub attack_range_horizontal: f32,
    /// Its reach up and down, in blocks.
    #[json(default = 20.0)]
    pub attack_range_vertical: f32,
    /// Played with the blast.
    pub attack_sound: Option<&'static str>,
    /// Played as it winds up.
    pub charge_sound: Option<&'static str>,
    /// Seconds of wind-up.
    #[json(default = 1.7)]
    pub duration_until_attack_sound: f32,
    /// Seconds between attacks.
    #[json(default = 5.0)]
    pub attack_cooldown: f32,
    /// How long it lasts, in seconds.
    pub duration: f32,
    /// Highest upward speed given to a victim, in blocks per tick.
    pub knockback_height_cap: f32,
    /// Strength of the sideways push.
    pub knockback_horizontal_strength: f32,
    /// Strength of the upward push.
    pub knockback_vertical_strength: f32,
}
