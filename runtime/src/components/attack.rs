use crate::prelude::*;

/// What the mob's melee hit does.
#[derive(Debug, Json)]
#[json(component = "minecraft:attack", unsimulated)]
pub struct Attack {
    /// Half hearts per hit.
    pub damage: Range,
    /// An effect that the victim gets.
    pub effect_name: Option<Effect>,
    /// Seconds that the effect lasts.
    pub effect_duration: EffectSeconds,
    /// The effect's level, counting from 0.
    pub effect_amplifier: i32,
}
