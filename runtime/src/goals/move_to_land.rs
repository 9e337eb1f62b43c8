use crate::ai::{BlockSearch, search_delay};
use crate::prelude::*;

/// Leaves the water for dry ground.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.move_to_land")]
pub struct MoveToLand {
    /// Where a mob looks for a block, and how it walks there.
    #[json(flatten)]
    pub search: BlockSearch,
    /// How eagerly it searches: every 400 ticks divided by this, but from 20 to 80. 0 is the fastest.
    #[json(default = 10)]
    pub search_count: i32,
}

impl Goal for MoveToLand {
    type State = IVec3;
    const CONTROLS: Controls = Controls::MOVE;
    const NEEDS: Status = Status::IN_WATER;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        search_delay(self.search_count, cx)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<IVec3> {
        let terrain = &cx.scene.terrain;
        let is_dry = |at| {
            !terrain.traits(at).is(BlockFlags::FLUID | BlockFlags::COLLIDES)
                && cx.scene.can_stand_at(cx.me, at)
        };
        let is_ground = |block| terrain.blocks().traits(block).is(BlockFlags::FULL);
        Some(self.search.nearest(cx, is_ground, |at| is_dry(at + IVec3::Y))? + IVec3::Y)
    }

    fn begin(&'static self, block: &mut IVec3, cx: &mut MobCx<'_>) {
        cx.nav.go_to(floor_of(*block), self.search.speed_multiplier, 0.0);
    }

    fn tick(&'static self, block: &mut IVec3, cx: &mut MobCx<'_>) -> Step {
        let is_ashore = !cx.me.is(Status::IN_WATER)
            && cx.me.is(Status::ON_GROUND)
            && cx.me.is_within(self.search.goal_radius, floor_of(*block));
        if is_ashore { Step::Done } else { cx.until_there() }
    }
}
