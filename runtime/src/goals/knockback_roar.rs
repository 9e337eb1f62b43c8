use crate::prelude::*;

/// Roars, hurting and hurling back those around it. It needs no target. A strength of 1 is a speed of
/// 0.25 blocks per tick, which is our estimate.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.knockback_roar")]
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

/// A roar that has begun.
#[derive(Debug, State)]
pub struct Bellow {
    /// `NEVER` once it has hit.
    hits_at: Tick,
    ends_at: Tick,
}

impl Goal for KnockbackRoar {
    type State = Bellow;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const SHOWS: Activity = Activity::ROARING;

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Bellow> {
        cx.utter(Some("roar"));
        let ends_at = cx.now.after_seconds(self.duration);
        Some(Bellow { hits_at: cx.now.after_seconds(self.attack_time).min(ends_at), ends_at })
    }

    fn tick(&'static self, roar: &mut Bellow, cx: &mut MobCx<'_>) -> Step {
        if roar.hits_at <= cx.now {
            roar.hits_at = Tick::NEVER;
            cx.later(move |live, me| self.hit(live, me));
        }
        if cx.now < roar.ends_at {
            return Step::Until(roar.hits_at.min(roar.ends_at));
        }
        cx.trigger(&self.on_roar_end, None);
        cx.rest_after_event(ticks(self.cooldown_time));
        Step::Done
    }
}

impl KnockbackRoar {
    fn hit(&self, live: &mut Live<'_>, me: EntityId) {
        let (center, range) =
            (live[me].position(), self.knockback_range + live[me].body.size.x / 2.0);
        let knockback = Knockback::of_strength(
            self.knockback_horizontal_strength,
            self.knockback_vertical_strength,
            self.knockback_height_cap,
        );
        let damage = Damage::new(self.knockback_damage as f32, DamageCause::EntityAttack).by(me);
        let is_exposed =
            |it: &Entity| it.id != me && it.extra.vehicle != Some(me) && !it.is(Status::SPECTATOR);
        for victim in live.entities.ids_within(center, range, Class::LIVING, is_exposed) {
            let occasion = Occasion::with(victim);
            if self.knockback_damage > 0 && live.passes(me, self.damage_filters, &occasion) {
                live.hurt_in_place(victim, damage);
            }
            if live.passes(me, self.knockback_filters, &occasion) {
                live.knock_back(victim, (live[victim].position() - center).as_vec3(), knockback);
            }
        }
    }
}
