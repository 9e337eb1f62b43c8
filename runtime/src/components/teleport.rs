use crate::prelude::*;

/// Makes the mob blink about, like an enderman. Odds run from 0 to 1.
///
/// # Differences from Bedrock
/// How often the odds are drawn is not documented, so the rates here are guesses. A mob with a
/// target teleports only toward it.
#[derive(Debug, Json)]
#[json(component = "minecraft:teleport")]
pub struct Teleport {
    /// It teleports now and then for no reason.
    #[json(default = true)]
    pub random_teleports: bool,
    /// The shortest gap between those, in seconds.
    pub min_random_teleport_time: f32,
    /// The longest gap, in seconds.
    #[json(default = 20.0)]
    pub max_random_teleport_time: f32,
    /// Size of the box that it lands in, in blocks.
    #[json(default = [32, 16, 32])]
    pub random_teleport_cube: Vec3,
    /// It teleports after a target farther than this, in blocks.
    #[json(default = 16.0)]
    pub target_distance: f32,
    /// Odds of doing so, each tick.
    #[json(default = 1.0)]
    pub target_teleport_chance: f32,
    /// Odds, each second, of an early random teleport in daylight.
    #[json(default = 0.01)]
    pub light_teleport_chance: f32,
    /// Odds of one in the dark.
    #[json(default = 0.01)]
    pub dark_teleport_chance: f32,
}

/// The light level from which it counts as daylight.
const BRIGHT: u8 = 12;

impl Teleport {
    fn draw_wait(&self, now: Tick, rng: &Rng) -> Tick {
        now.after_seconds(rng.between(self.min_random_teleport_time, self.max_random_teleport_time))
    }

    fn chase(&self, target: &Entity, cx: &mut MobCx<'_>) {
        /// The size of the box that it lands in, in blocks.
        const SCATTER: Vec3 = Vec3::new(8.0, 16.0, 8.0);
        if !target.is_within(self.target_distance, cx.me.position())
            && cx.rng.chance(self.target_teleport_chance)
        {
            let aim = cx.me.position().move_towards(target.position(), self.target_distance.into());
            cx.later(move |live, me| live.blink(me, aim, SCATTER));
        }
    }
}

impl Ticking for Teleport {
    /// When it next teleports for no reason.
    type State = Tick;

    fn start(&'static self, live: &mut Live<'_>, me: EntityId) -> Tick {
        self.draw_wait(live.now(), live.rng(me))
    }

    fn tick(&'static self, due: &mut Tick, cx: &mut MobCx<'_>) -> Tick {
        if let Some(target) = cx.target {
            self.chase(target, cx);
            return cx.next_tick();
        }
        // One that has just appeared stays long enough to be seen.
        if self.random_teleports && cx.now.since(cx.me.created) >= TICKS_PER_SECOND {
            let is_bright =
                cx.scene.env.is_day() && cx.scene.light_level(cx.me.block_position()) >= BRIGHT;
            let chance =
                if is_bright { self.light_teleport_chance } else { self.dark_teleport_chance };
            if *due <= cx.now || cx.rng.chance(chance) {
                *due = self.draw_wait(cx.now, cx.rng);
                cx.later(move |live, me| {
                    live.blink(me, live[me].position(), self.random_teleport_cube)
                });
            }
        }
        cx.now.after(cx.until_my_turn(TICKS_PER_SECOND))
    }
}

impl Live<'_> {
    /// Teleports a mob to dry footing in a box of `size` around `center`, if a few tries find any.
    pub(crate) fn blink(&mut self, id: EntityId, center: DVec3, size: Vec3) -> bool {
        const TRIES: usize = 16;
        /// Blocks are only known this far from a mob.
        const MAX_REACH: f32 = 48.0;
        let Some(mob) = self.entity(id).filter(|it| !it.is(Status::RIDING | Status::PLAYER)) else {
            return false;
        };
        let (rng, reach) = (self.rng(id), (size.abs() / 2.0).min(Vec3::splat(MAX_REACH)));
        let spot = (0..TRIES).find_map(|_| {
            let offset = reach.map(|reach| rng.between(-reach, reach)).as_dvec3();
            let spot = self.snap_to_ground(mob, block_of(center + offset), reach.y as i32)?;
            let is_dry = !self.terrain.traits(block_of(spot)).is(BlockFlags::FLUID);
            let is_elsewhere = !mob.is_within(reach.x / 4.0, spot);
            (is_dry && is_elsewhere && (spot.y - center.y).abs() <= f64::from(reach.y) + 1.0)
                .then_some(spot)
        });
        spot.is_some_and(|spot| self.teleport(id, spot))
    }
}
