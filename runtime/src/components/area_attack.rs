use crate::prelude::*;

/// Hurts entities that come close.
#[derive(Debug, Json)]
#[json(component = "minecraft:area_attack", unsimulated)]
pub struct AreaAttack {
    /// Reach beyond the collision box, in blocks.
    #[json(default = 0.2)]
    pub damage_range: f32,
    /// Half hearts per hit. The invulnerability after a hit spaces them out.
    #[json(default = 2)]
    pub damage_per_tick: i32,
    /// Seconds between hits.
    pub damage_cooldown: f32,
    /// What the damage counts as.
    #[json(default = "none")]
    pub cause: DamageCause,
    /// Who is hurt.
    pub entity_filter: Filter,
    /// Victims know this entity as their attacker.
    #[json(default = true)]
    pub use_self_as_damage_source: bool,
    /// Each hit is heard.
    #[json(default = true)]
    pub play_attack_sound: bool,
    /// Translation key of the message when it kills.
    pub death_message_override: Option<&'static str>,
}
