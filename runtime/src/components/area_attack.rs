use crate::prelude::*;

/// Hurts entities that come close.
#[derive(Debug, Json)]
#[json(component = "minecraft:area_attack")]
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
    #[json(unsimulated)]
    pub death_message_override: Option<&'static str>,
}

impl AreaAttack {
    fn hit(&self, live: &mut Live<'_>, me: EntityId, victim: EntityId) {
        let attacker = self.use_self_as_damage_source.then_some(me);
        let landed =
            live.hurt(victim, Damage::new(self.damage_per_tick as f32, self.cause).by(attacker));
        if landed && self.play_attack_sound {
            live.play_sound(me, "attack");
        }
    }
}

impl Ticking for AreaAttack {
    type State = ();

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Tick {
        let mut next = cx.next_tick();
        cx.for_each_touching(self.damage_range, self.entity_filter.others(), |cx, victim| {
            let is_hit = victim.is_attackable() && cx.passes_for(self.entity_filter, victim);
            if is_hit {
                let victim = victim.id;
                cx.later(move |live, me| self.hit(live, me, victim));
                next = cx.now.after_seconds(self.damage_cooldown);
            }
            is_hit
        });
        next
    }
}
