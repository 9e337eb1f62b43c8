use crate::ai::keeps_near_home;
use crate::components::Flocking;
use crate::prelude::*;

/// The turns that it tries, in degrees, until the way is clear.
const TURNS: [f32; 6] = [0.0, 45.0, -45.0, 90.0, -90.0, 180.0];

/// Cruises ahead, turning from obstacles.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.swim_wander")]
pub struct SwimWander {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Chance per tick of starting, from 0 to 1.
    #[json(default = 0.00833)]
    pub interval: f32,
    /// How far ahead it checks, in blocks.
    #[json(default = 5.0)]
    pub look_ahead: f32,
    /// Seconds that it cruises.
    #[json(default = 5.0)]
    pub wander_time: f32,
}

impl Goal for SwimWander {
    type State = Tick;
    const CONTROLS: Controls = Controls::MOVE;
    const NEEDS: Status = Status::IN_WATER;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.rng.ticks_until(self.interval)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Tick> {
        Some(cx.now.after_seconds(self.wander_time))
    }

    fn tick(&'static self, ends_at: &mut Tick, cx: &mut MobCx<'_>) -> Step {
        if *ends_at <= cx.now || !cx.me.is(Self::NEEDS) {
            return Step::Done;
        }
        if let Some(step) = Flocking::keep_with_shoal(self.speed_multiplier, cx) {
            return step;
        }
        let (here, yaw) = (cx.me.position(), cx.me.body.yaw + cx.rng.between(-15.0, 15.0));
        let ahead =
            |turn| here + (direction_of(yaw + turn) * self.look_ahead.clamp(1.0, 16.0)).as_dvec3();
        let is_open = |&point: &DVec3| {
            cx.is_water(point)
                && keeps_near_home(cx.me, point)
                && cx.scene.terrain.line_of_sight(cx.me.center(), point + (cx.me.center() - here))
        };
        let Some(point) = TURNS.into_iter().map(ahead).find(is_open) else {
            cx.rest(TICKS_PER_SECOND);
            return Step::Done;
        };
        cx.nav.move_toward(point, self.speed_multiplier);
        cx.check_back()
    }
}
