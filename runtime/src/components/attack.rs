use crate::prelude::*;

/// What the mob's melee hit does.
#[derive(Debug, Json)]
#[json(component = "minecraft:attack")]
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

impl Component for Attack {
    fn notice(&'static self, live: &mut Live<'_>, _: EntityId, notice: &Notice<'_>) {
        if let Notice::Attacked(victim) = *notice
            && let Some(effect) = self.effect_name
        {
            live.add_effect(
                victim,
                effect,
                self.effect_amplifier.clamp(0, 255) as u8,
                ticks(self.effect_duration),
            );
        }
    }
}
