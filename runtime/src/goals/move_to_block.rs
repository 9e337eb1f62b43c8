use crate::ai::{BLOCK_SCAN_TICKS, BlockChoice, BlockSearch, Stage, Visit, choose_block};
use crate::prelude::*;

/// Walks to a certain block and lingers there.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.move_to_block")]
pub struct MoveToBlock {
    /// Where a mob looks for a block, and how it walks there.
    #[json(flatten)]
    pub search: BlockSearch,
    /// The blocks it seeks.
    pub target_blocks: &'static [BlockMatch],
    /// A further test of each block.
    pub target_block_filters: Filter,
    /// Added to the block's position, in blocks.
    pub target_offset: Vec3,
    /// Which block it takes.
    pub target_selection_method: BlockChoice,
    /// Ticks between chances to start. Searches are at least 20 ticks apart.
    #[json(default = 20)]
    pub tick_interval: i32,
    /// Seconds that it lingers.
    pub stay_duration: f32,
    /// Fired on arrival.
    pub on_reach: &'static [Trigger],
    /// Fired when it has lingered the whole time.
    pub on_stay_completed: &'static [Trigger],
    /// Chance of starting at each opportunity, from 0 to 1.
    #[json(default = 1.0)]
    pub start_chance: f32,
}

impl Goal for MoveToBlock {
    type State = Visit;
    const CONTROLS: Controls = Controls::MOVE;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        let interval = self.tick_interval.max(1) as u32;
        interval.saturating_mul(cx.rng.ticks_until(self.start_chance)).max(BLOCK_SCAN_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Visit> {
        let knocks = self.on_reach.iter().any(|it| it.target == Subject::Block);
        let suits = |at| {
            !(knocks && cx.scene.is_full_hive(at))
                && cx.passes_in(
                    self.target_block_filters,
                    &FilterCx { occasion: &Occasion::at_block(at), ..cx.view(None) },
                )
        };
        let is_sought = |block| BlockMatch::any(self.target_blocks, block);
        choose_block(cx, self.target_selection_method, self.search.extent(), is_sought, suits)
            .map(Visit::to)
    }

    fn begin(&'static self, visit: &mut Visit, cx: &mut MobCx<'_>) {
        let spot = floor_of(visit.block) + self.target_offset.as_dvec3();
        cx.nav.go_to(spot, self.search.speed_multiplier, self.search.goal_radius);
    }

    fn tick(&'static self, visit: &mut Visit, cx: &mut MobCx<'_>) -> Step {
        if !BlockMatch::any(self.target_blocks, cx.scene.terrain.block(visit.block)) {
            return Step::Done;
        }
        let radius = self.search.goal_radius + self.target_offset.length();
        match visit.advance(radius, ticks(self.stay_duration), cx) {
            Stage::Busy(step) => step,
            Stage::Arrived => {
                visit.announce(self.on_reach, cx);
                Step::Continue
            }
            Stage::Stayed => {
                visit.announce(self.on_stay_completed, cx);
                Step::Done
            }
            Stage::Failed => Step::Done,
        }
    }
}
