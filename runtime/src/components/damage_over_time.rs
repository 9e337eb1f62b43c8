use crate::prelude::*;

/// Hurts the entity at a steady beat.
#[derive(Debug, Json)]
#[json(component = "minecraft:damage_over_time")]
pub struct DamageOverTime {
    /// Half hearts each time.
    #[json(default = 1)]
    pub damage_per_hurt: i32,
    /// Seconds from one to the next.
    pub time_between_hurt: f32,
}

impl Ticking for DamageOverTime {
    /// When it is next hurt.
    type State = Tick;

    fn start(&'static self, live: &mut Live<'_>, _: EntityId) -> Tick {
        live.now().after_seconds(self.time_between_hurt)
    }

    fn tick(&'static self, due: &mut Tick, cx: &mut MobCx<'_>) -> Tick {
        if *due <= cx.now {
            cx.later(move |live, me| {
                live.hurt(me, Damage::new(self.damage_per_hurt as f32, DamageCause::None))
            });
            *due = cx.now.after_seconds(self.time_between_hurt);
        }
        *due
    }
}
