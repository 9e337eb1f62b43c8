use super::{DelayedAttack, MeleeAttack, MeleeBoxAttack};
use crate::prelude::*;

/// Blasts its target with sound, through walls and armor. A mob with a melee goal first tries
/// that for ten seconds.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.sonic_boom")]
pub struct SonicBoom {
    /// Has no effect: the mob stands still to wind up.
    #[json(default = 1.0, unsimulated)]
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

/// How long the mob tries its melee attack first.
const PATIENCE_TICKS: u32 = 200;

/// A blast being wound up.
#[derive(Debug, State)]
pub struct Boom {
    /// `NEVER` once it has gone off.
    fires: Tick,
    ends: Tick,
}

impl Goal for SonicBoom {
    type State = Boom;
    const SHOWS: Activity = Activity::BOOMING;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const NEEDS: Status = Status::HAS_TARGET;

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Boom> {
        let target = cx.require_target()?;
        cx.require(is_thwarted(target, cx), || {
            format!("it appeared or struck within {PATIENCE_TICKS} ticks")
        })?;
        let fires = cx.now.after_seconds(self.duration_until_attack_sound);
        let is_in_range = self.reaches(cx.me, target);
        cx.require(is_in_range, "its target is beyond its horizontal or vertical attack range")?;
        Some(Boom { fires, ends: cx.now.after_seconds(self.duration).max(fires) })
    }

    fn begin(&'static self, _: &mut Boom, cx: &mut MobCx<'_>) {
        cx.later(|live, me| self.charge_sound.map(|sound| live.play_sound(me, sound)));
    }

    fn tick(&'static self, boom: &mut Boom, cx: &mut MobCx<'_>) -> Step {
        let Some(target) = cx.target else { return Step::Done };
        cx.nav.face(target.eyes());
        if boom.fires <= cx.now && self.reaches(cx.me, target) {
            boom.fires = Tick::NEVER;
            let target = target.id;
            cx.later(move |live, me| self.blast(live, me, target));
        }
        cx.rest(ticks(self.attack_cooldown));
        Step::while_(cx.now < boom.ends)
    }
}

fn is_thwarted(target: &Entity, cx: &MobCx<'_>) -> bool {
    let me = cx.me;
    let brawls = me.has::<MeleeBoxAttack>() || me.has::<MeleeAttack>() || me.has::<DelayedAttack>();
    let last_hit_was_a_boom = me.combat.struck_at == target.combat.hurt_at
        && target.combat.last.is_some_and(|it| it.cause == DamageCause::SonicBoom);
    !brawls
        || last_hit_was_a_boom
        || cx.now.since(me.combat.struck_at.max(me.created)) >= PATIENCE_TICKS
}

impl SonicBoom {
    fn reaches(&self, me: &Entity, target: &Entity) -> bool {
        let offset = (target.position() - me.position()).as_vec3();
        offset.with_y(0.0).length() <= self.attack_range_horizontal
            && offset.y.abs() <= self.attack_range_vertical
    }

    fn blast(&self, live: &mut Live<'_>, me: EntityId, target: EntityId) {
        self.attack_sound.into_iter().for_each(|sound| live.play_sound(me, sound));
        if live
            .hurt_in_place(target, Damage::new(self.attack_damage, DamageCause::SonicBoom).by(me))
        {
            let knockback = Knockback {
                horizontal: self.knockback_horizontal_strength,
                vertical: self.knockback_vertical_strength,
                vertical_cap: self.knockback_height_cap,
                ..Knockback::USUAL
            };
            live.knock_back(
                target,
                (live[target].position() - live[me].position()).as_vec3(),
                knockback,
            );
        }
    }
}
