use crate::ai::{BlockSearch, may_grief, one_tick_in};
use crate::prelude::*;

const TRAMPLE_TICKS: u32 = 60;
/// How long it stops looking after it could not get to an egg.
const DISCOURAGED_TICKS: u32 = 100;

/// Seeks out turtle eggs and tramples them.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.stomp_turtle_egg")]
pub struct StompTurtleEgg {
    /// Where a mob looks for a block, and how it walks there.
    #[json(flatten)]
    pub search: BlockSearch,
    /// Ticks between searches, on average.
    #[json(default = 120)]
    pub interval: i32,
    /// Random blocks tried per tick. Here every search tries them all.
    #[json(default = 10, unsimulated)]
    pub search_count: i32,
}

/// The egg that a mob is after.
#[derive(Debug, State)]
pub struct Trampling {
    egg: IVec3,
    /// How long it has been jumping on it.
    ticks: u32,
}

impl Goal for StompTurtleEgg {
    type State = Trampling;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::JUMP);
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        one_tick_in(self.interval, cx.rng)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Trampling> {
        cx.require_griefing(true)?;
        cx.require_not(Status::RIDING)?;
        let has_headroom = |egg| !cx.scene.terrain.traits(egg + IVec3::Y).collides();
        let egg = self.search.nearest(cx, |block| block.is(BlockId::TURTLE_EGG), has_headroom)?;
        Some(Trampling { egg, ticks: 0 })
    }

    fn begin(&'static self, state: &mut Trampling, cx: &mut MobCx<'_>) {
        self.search.approach(state.egg, cx);
    }

    fn tick(&'static self, state: &mut Trampling, cx: &mut MobCx<'_>) -> Step {
        let egg = state.egg;
        if !cx.scene.terrain.block(egg).is(BlockId::TURTLE_EGG) || !may_grief(cx, true) {
            return Step::Done;
        }
        let gap = (floor_of(egg) - cx.me.position()).as_vec3();
        if gap.with_y(0.0).length() > self.search.goal_radius + 0.5 || gap.y.abs() > 2.0 {
            if !cx.nav.is_moving() {
                cx.rest(DISCOURAGED_TICKS);
            }
            return cx.until_there();
        }
        cx.nav.jump();
        state.ticks += 1;
        if state.ticks < TRAMPLE_TICKS {
            return Step::Continue;
        }
        cx.later(move |live, me| {
            live.terrain
                .block(egg)
                .is(BlockId::TURTLE_EGG)
                .then(|| live.work_block(me, egg, BlockState::AIR))??;
            live.play_sound(me, "block.turtle_egg.break");
            Some(())
        });
        Step::Done
    }
}
