use crate::prelude::*;

/// Locks a beam on its target, which hurts once charged: after four seconds, or an elder's three.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.guardian_attack")]
pub struct GuardianAttack {
    /// Magic damage, on top of its ordinary attack.
    #[json(default = 1)]
    pub magic_damage: i32,
    /// Added for an elder.
    #[json(default = 2)]
    pub elder_extra_magic_damage: i32,
    /// Added on hard difficulty.
    #[json(default = 2)]
    pub hard_mode_extra_magic_damage: i32,
    /// Holds fire at targets nearer than this, in blocks.
    #[json(default = 3.0)]
    pub min_distance: f32,
    /// Seconds from locking on to the sound.
    #[json(default = 0.5)]
    pub sound_delay_time: f32,
    /// Fastest change of pitch, in degrees per tick.
    #[json(default = 90.0)]
    pub x_max_rotation: f32,
    /// Fastest turn of the head, in degrees per tick.
    #[json(default = 90.0)]
    pub y_max_head_rotation: f32,
}

const CHARGE_TICKS: u32 = 80;
const ELDER_CHARGE_TICKS: u32 = 60;

/// A beam as it charges.
#[derive(Debug, State)]
pub struct Beam {
    target: EntityId,
    sounds_at: Tick,
    fires_at: Tick,
}

fn is_elder(mob: &Entity) -> bool {
    mob.loadout.quirks.contains(Quirks::ELDER)
}

impl GuardianAttack {
    fn target<'a>(&self, cx: &MobCx<'a>) -> Option<&'a Entity> {
        let target = cx.require_target()?;
        if !is_elder(cx.me) {
            cx.require_beyond(target, "min_distance", self.min_distance)?;
        }
        cx.require_sight(target).map(|()| target)
    }

    fn discharge(&self, live: &mut Live<'_>, me: EntityId, target: EntityId) {
        let extra = |applies: bool, damage: i32| if applies { damage as f32 } else { 0.0 };
        let amount = self.magic_damage as f32
            + extra(is_elder(&live[me]), self.elder_extra_magic_damage)
            + extra(live.env.difficulty == Difficulty::Hard, self.hard_mode_extra_magic_damage);
        if live.hurt_in_place(target, Damage::new(amount, DamageCause::Magic).by(me)) {
            // The two parts are one hit, so the first does not shield against the second.
            live[target].combat.guarded_until = Tick::LONG_AGO;
        }
        live.attack(me, target);
        live.set_target(me, None);
    }
}

impl Goal for GuardianAttack {
    type State = Beam;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const NEEDS: Status = Status::HAS_TARGET;
    const SHOWS: Activity = Activity::BEAMING;

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Beam> {
        let target = self.target(cx)?.id;
        let fires_at =
            cx.now.after(if is_elder(cx.me) { ELDER_CHARGE_TICKS } else { CHARGE_TICKS });
        Some(Beam { target, sounds_at: cx.now.after_seconds(self.sound_delay_time), fires_at })
    }

    fn tick(&'static self, beam: &mut Beam, cx: &mut MobCx<'_>) -> Step {
        let Some(target) = self.target(cx).filter(|it| it.id == beam.target) else {
            return Step::Done;
        };
        cx.nav.face(target.eyes());
        cx.nav.limit_head(self.y_max_head_rotation, self.x_max_rotation);
        if beam.sounds_at <= cx.now {
            beam.sounds_at = Tick::NEVER;
            cx.utter(Some("mob.guardian.attack_loop"));
        }
        if cx.now < beam.fires_at {
            return cx.check_back();
        }
        let target = target.id;
        cx.later(move |live, me| self.discharge(live, me, target));
        Step::Done
    }
}
