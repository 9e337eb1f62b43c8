use crate::ai::{BlockSearch, Dip, Material, search_delay};
use crate::prelude::*;

/// Returns to water.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.move_to_water")]
pub struct MoveToWater {
    /// Where a mob looks for a block, and how it walks there.
    #[json(flatten)]
    pub search: BlockSearch,
    /// How eagerly it searches: every 400 ticks divided by this, but from 20 to 80. 0 is the fastest.
    #[json(default = 10)]
    pub search_count: i32,
}

impl Goal for MoveToWater {
    type State = Dip;
    const CONTROLS: Controls = Controls::MOVE;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        search_delay(self.search_count, cx)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Dip> {
        self.search.nearest_liquid(Material::Water, cx)
    }

    fn begin(&'static self, dip: &mut Dip, cx: &mut MobCx<'_>) {
        self.search.approach(dip.block, cx);
    }

    fn tick(&'static self, dip: &mut Dip, cx: &mut MobCx<'_>) -> Step {
        self.search.enter(Material::Water, dip, cx)
    }
}
