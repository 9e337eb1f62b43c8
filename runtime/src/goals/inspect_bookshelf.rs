use crate::ai::{BlockChoice, BlockSearch, Stage, Visit, choose_block, search_delay};
use crate::prelude::*;

const BROWSING_SECONDS: Range = Range { min: 5.0, max: 10.0 };

/// Walks to a bookshelf and browses for 5 to 10 seconds, then leaves books alone for as long.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.inspect_bookshelf")]
pub struct InspectBookshelf {
    /// Where a mob looks for a block, and how it walks there.
    #[json(flatten)]
    pub search: BlockSearch,
    /// The more, the more often it searches; 0 is as often as can be.
    #[json(default = 10)]
    pub search_count: i32,
}

impl Goal for InspectBookshelf {
    type State = Visit;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        search_delay(self.search_count, cx)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Visit> {
        choose_block(
            cx,
            BlockChoice::Random,
            self.search.extent(),
            |it| it.is(BlockId::BOOKSHELF),
            |_| true,
        )
        .map(Visit::to)
    }

    fn begin(&'static self, visit: &mut Visit, cx: &mut MobCx<'_>) {
        cx.go_beside(visit.block.with_y(cx.me.block_position().y), self.search.speed_multiplier);
    }

    fn tick(&'static self, visit: &mut Visit, cx: &mut MobCx<'_>) -> Step {
        match visit.advance(self.search.goal_radius, BROWSING_SECONDS.sample_ticks(cx.rng), cx) {
            Stage::Busy(step) => step,
            Stage::Arrived => Step::Continue,
            Stage::Stayed | Stage::Failed => {
                cx.rest(BROWSING_SECONDS.sample_ticks(cx.rng));
                Step::Done
            }
        }
    }
}
