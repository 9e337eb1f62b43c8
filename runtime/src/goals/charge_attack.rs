use crate::prelude::*;

/// A charge that has met nobody is given up after this long.
const MAX_CHARGE_TICKS: u32 = 100;
/// Within this many blocks of its target, it corrects its aim.
const HOMING_RANGE: f32 = 3.0;
/// Bodies this many blocks apart count as touching.
const CONTACT_GAP: f64 = 0.25;

/// Rushes straight at its target and strikes on contact, then rests for a second.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.charge_attack")]
pub struct ChargeAttack {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Starts from no farther than this, in blocks.
    #[json(default = 3.0)]
    pub max_distance: f32,
    /// Starts from no nearer than this, in blocks.
    #[json(default = 2.0)]
    pub min_distance: f32,
    /// Played as the charge begins.
    #[json(default = "charge")]
    pub sound_event: &'static str,
    /// Chance per tick of starting, from 0 to 1.
    #[json(default = 0.1428)]
    pub success_rate: f32,
}

impl Goal for ChargeAttack {
    /// When it gives up.
    type State = Tick;
    const CONTROLS: Controls = Controls::MOVE;
    const NEEDS: Status = Status::HAS_TARGET;
    const SHOWS: Activity = Activity::CHARGING;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.rng.ticks_until(self.success_rate)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Tick> {
        let range = Range { min: self.min_distance, max: self.max_distance };
        cx.require_between(cx.require_target()?, "min_distance to max_distance", range)?;
        Some(cx.now.after(MAX_CHARGE_TICKS))
    }

    fn begin(&'static self, _: &mut Tick, cx: &mut MobCx<'_>) {
        cx.utter(Some(self.sound_event));
        if let Some(target) = cx.target {
            self.aim_at(target, cx);
        }
    }

    fn tick(&'static self, ends_at: &mut Tick, cx: &mut MobCx<'_>) -> Step {
        let Some(target) = cx.target.filter(|_| cx.now < *ends_at) else { return Step::Done };
        if cx.brushes(target, CONTACT_GAP) {
            cx.attack(target);
            cx.rest(TICKS_PER_SECOND);
            return Step::Done;
        }
        if cx.is_near(target, HOMING_RANGE) {
            self.aim_at(target, cx);
        }
        Step::while_(cx.nav.is_moving())
    }
}

impl ChargeAttack {
    fn aim_at(&self, target: &Entity, cx: &mut MobCx<'_>) {
        let rise = ((target.body.size.y - cx.me.body.size.y) / 2.0).max(0.0);
        cx.nav.move_toward(target.above(rise), self.speed_multiplier);
    }
}
