use crate::bosses::{is_perched, quarry, release_target, soar};
use crate::components::Shooter;
use crate::prelude::*;

/// Every 5 to 20 seconds, makes a pass at its target or the nearest player and fires once. Needs
/// `minecraft:shooter`. It flies at the geometric mean of a speed here and `minecraft:flying_speed`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.dragonstrafeplayer")]
pub struct Dragonstrafeplayer {
    /// Fires from no farther than this, in blocks.
    #[json(default = 64.0)]
    pub fireball_range: f32,
    /// Chance of reversing its circuit with each pass.
    #[json(default = 0.125)]
    pub switch_direction_probability: f32,
    /// Seconds for which it needs a clear shot.
    #[json(default = 0.25)]
    pub target_in_range_and_in_view_time: f32,
    /// Fires only within this many degrees of its heading.
    #[json(default = 10.0)]
    pub view_angle: f32,
    /// Flying speed while it has a clear shot.
    #[json(default = 0.6)]
    pub active_speed: f32,
    /// Flying speed otherwise.
    #[json(default = 0.6)]
    pub flight_speed: f32,
    /// Distances from the target at which it keeps attacking, in blocks.
    #[json(default = [10.0, 150.0])]
    pub target_zone: Range,
    /// How sharply it turns.
    #[json(default = 0.7)]
    pub turn_speed: f32,
}

/// Seconds between passes.
const PAUSE: Range = Range { min: 5.0, max: 20.0 };
/// It gives up a pass after this long.
const PASS_TICKS: u32 = 15 * TICKS_PER_SECOND;
/// How far over the target it aims to pass, in blocks.
const PASS_HEIGHT: f64 = 12.0;

/// A pass at a target.
#[derive(Debug, State)]
pub struct StrafingRun {
    target: EntityId,
    until: Tick,
    /// Since when it has had a clear shot.
    clear_since: Tick,
}

impl Dragonstrafeplayer {
    fn is_in_zone(&self, target: &Entity, cx: &MobCx<'_>) -> bool {
        self.target_zone.contains(cx.me.distance_to(target))
    }
}

impl Goal for Dragonstrafeplayer {
    type State = StrafingRun;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        PAUSE.sample_ticks(cx.rng)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<StrafingRun> {
        cx.require(!is_perched(cx.me), "it is perched")?;
        cx.require_kind::<Shooter>()?;
        let target = quarry(cx, self.target_zone.max).filter(|it| self.is_in_zone(it, cx));
        let target = cx.found(target, "nobody is within target_zone")?.id;
        Some(StrafingRun { target, until: cx.now.after(PASS_TICKS), clear_since: Tick::NEVER })
    }

    fn begin(&'static self, run: &mut StrafingRun, cx: &mut MobCx<'_>) {
        cx.set_target(Some(run.target));
        if cx.rng.chance(self.switch_direction_probability) {
            cx.later(|live, me| live[me].roost_mut().is_clockwise ^= true);
        }
    }

    fn tick(&'static self, run: &mut StrafingRun, cx: &mut MobCx<'_>) -> Step {
        let target =
            cx.entity(run.target).filter(|it| cx.now < run.until && self.is_in_zone(it, cx));
        let Some((target, shooter)) = target.zip(cx.me.get::<Shooter>()) else { return Step::Done };
        let is_clear = cx.is_near(target, self.fireball_range) && cx.sees(target);
        run.clear_since = if is_clear { run.clear_since.min(cx.now) } else { Tick::NEVER };
        let speed = if is_clear { self.active_speed } else { self.flight_speed };
        soar(cx, target.position() + DVec3::Y * PASS_HEIGHT, Some(speed), Some(self.turn_speed));
        let fires = run.clear_since.after_seconds(self.target_in_range_and_in_view_time) <= cx.now
            && cx.has_ahead(target.position(), self.view_angle * 2.0);
        if fires {
            let target = run.target;
            cx.later(move |live, me| shooter.shoot(live, me, target));
        }
        Step::while_(!fires)
    }

    fn stop(&'static self, _: StrafingRun, cx: &mut MobCx<'_>) {
        release_target(cx);
    }
}
