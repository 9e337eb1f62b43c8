use crate::prelude::*;

/// Hurts the entity for as long as a filter passes.
#[derive(Debug, Json)]
#[json(component = "minecraft:hurt_on_condition")]
pub struct HurtOnCondition {
    /// Each is tried every tick.
    pub damage_conditions: &'static [DamageCondition],
}

/// Damage that a situation deals.
#[derive(Debug, Json)]
pub struct DamageCondition {
    /// The situation.
    pub filters: Filter,
    /// What the damage counts as.
    #[json(default = "none")]
    pub cause: DamageCause,
    /// Half hearts per hit. The invulnerability after a hit spaces them out.
    #[json(default = 1)]
    pub damage_per_tick: i32,
}

impl Ticking for HurtOnCondition {
    type State = ();

    fn needs(&self) -> Status {
        self.damage_conditions.iter().map(|condition| condition.filters.needs()).collect()
    }

    fn restless_while(&self) -> Status {
        self.damage_conditions.iter().map(|condition| condition.filters.varies_while()).collect()
    }

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Tick {
        for condition in self.damage_conditions {
            if cx.passes(condition.filters) {
                let damage = Damage::new(condition.damage_per_tick as f32, condition.cause);
                cx.later(move |live, me| live.hurt(me, damage));
            }
        }
        cx.next_tick()
    }
}
