use crate::ai::Wander;
use crate::prelude::*;

/// Its upward speed in the water, in blocks per tick.
const RISE_SPEED: f32 = 0.6;
/// About how long that keeps it in the air.
const FLIGHT_TICKS: f32 = 14.0;
/// The longest leap, and the longest run-up, in blocks.
const MAX_BLOCKS: i32 = 12;
/// A leap that takes longer has gone wrong.
const MAX_LEAP_TICKS: u32 = 60;
/// A mob that shows one of these has better things to do.
const BUSY: Activity = Activity::PANICKING.union(Activity::AVOIDING_MOBS).union(Activity::TEMPTED);

/// Leaps out of the water now and then.
/// It rises from at most `y_dist` blocks down and flies
/// about `xz_dist` blocks, if there is open water ahead and its navigation has `can_breach`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.random_breach")]
pub struct RandomBreach {
    /// How often a mob roams, and how far.
    #[json(flatten)]
    pub wander: Wander,
    /// Seconds before it may start again.
    pub cooldown_time: f32,
}

/// A leap out of the water.
#[derive(Debug, State)]
pub struct Breach {
    /// Its level velocity.
    stride: Vec3,
    has_surfaced: bool,
    gives_up_at: Tick,
}

impl Goal for RandomBreach {
    type State = Breach;
    // Not `MOVE`, which a dolphin's `random_swim` outranks and all but never lets go.
    const CONTROLS: Controls = Controls::JUMP;
    const NEEDS: Status = Status::IN_WATER;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        self.wander.delay(cx)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Breach> {
        let (me, terrain) = (cx.me, &cx.scene.terrain);
        cx.require_free()?;
        cx.require_not(Status::HAS_TARGET | Status::BRIBED | Status::HAS_RIDER)?;
        cx.require(!me.activity.intersects(BUSY), "it is fleeing or tempted")?;
        cx.require(cx.scene.can_breach(me), "its navigation lacks `can_breach`")?;
        let mut above = (1..=self.wander.y_dist.clamp(1, MAX_BLOCKS))
            .map(|rise| me.position() + DVec3::Y * f64::from(rise));
        let surface = cx.found(above.find(|&point| !cx.is_water(point)), "it is too deep")?;
        let length = (self.wander.xz_dist as f32 * self.wander.speed_multiplier)
            .clamp(0.0, MAX_BLOCKS as f32);
        // Two blocks more than the leap leave room for the splash.
        let is_open = (0..=length as i32 + 2).all(|step| {
            let point = surface + (me.body.forward() * step as f32).as_dvec3();
            let is_air = |rise| terrain.block(block_of(point) + IVec3::Y * rise).is_air();
            cx.is_water(point - DVec3::Y) && is_air(0) && is_air(1)
        });
        cx.require(is_open, "there is no open water ahead")?;
        Some(Breach {
            stride: me.body.forward() * length / FLIGHT_TICKS,
            has_surfaced: false,
            gives_up_at: cx.now.after(MAX_LEAP_TICKS),
        })
    }

    fn tick(&'static self, breach: &mut Breach, cx: &mut MobCx<'_>) -> Step {
        let (is_wet, velocity) = (cx.me.is(Status::IN_WATER), cx.me.body.velocity);
        let is_down = breach.has_surfaced && cx.me.is(Status::IN_WATER | Status::ON_GROUND);
        if is_down || breach.gives_up_at <= cx.now {
            return Step::Done;
        }
        breach.has_surfaced |= !is_wet;
        let wanted = if is_wet { Vec3::Y * RISE_SPEED } else { breach.stride.with_y(velocity.y) };
        cx.nav.stop();
        cx.face_along(breach.stride.with_y(wanted.y));
        cx.nav.impulse(wanted - velocity);
        Step::Continue
    }

    fn stop(&'static self, _: Breach, cx: &mut MobCx<'_>) {
        cx.rest(ticks(self.cooldown_time));
    }
}
