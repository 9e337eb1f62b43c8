use crate::prelude::*;

/// Gives an effect to entities that come close.
#[derive(Debug, Json)]
#[json(component = "minecraft:mob_effect")]
pub struct MobEffect {
    /// The effect.
    pub mob_effect: Option<Effect>,
    /// Reach beyond the collision box, in blocks.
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

impl Ticking for MobEffect {
    type State = ();

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Tick {
        let Some(effect) = self.mob_effect else { return Tick::NEVER };
        let duration_ticks = ticks(self.effect_time);
        // Renewing an effect every tick would upset the beat of one that acts now and then.
        let fresh_until =
            cx.now.after(duration_ticks.saturating_sub(TICKS_PER_SECOND).min(u32::MAX / 2));
        cx.for_each_touching(self.effect_range, self.entity_filter.others(), |cx, other| {
            let is_fresh = other.effects.get(effect).is_some_and(|it| it.until > fresh_until);
            let is_due = !is_fresh && cx.passes_for(self.entity_filter, other);
            if is_due {
                let (other, look) = (other.id, EffectLook::of(true, self.ambient));
                cx.later(move |live, _| {
                    live.add_effect_with(other, effect, 0, duration_ticks, look)
                });
            }
            is_due
        });
        cx.now.after_seconds(self.cooldown_time as f32)
    }
}
