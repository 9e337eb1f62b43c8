use crate::prelude::*;

/// Gives an effect to entities that come close.
#[derive(Debug, Json)]
#[json(component = "minecraft:mob_effect", unsimulated)]
pub struct MobEffect {
    /// The effect.
    pub mob_effect: Option<Effect>,
    /// The reach, in blocks.
    #[json(default = 0.2)]
    pub effect_range: f32,
    /// Seconds that the effect lasts.
    #[json(default = 10.0)]
    pub effect_time: EffectSeconds,
    /// Seconds between doses.
    pub cooldown_time: i32,
    /// Who gets it.
    pub entity_filter: Filter,
    /// Its particles are faint, as from a beacon.
    pub ambient: bool,
}
