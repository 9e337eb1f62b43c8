use crate::ai::{BlockSearch, Material, search_delay};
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
    type State = IVec3;
    const CONTROLS: Controls = Controls::MOVE;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        search_delay(self.search_count, cx)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<IVec3> {
        self.search.nearest_liquid(Material::Water, cx)
    }

    fn begin(&'static self, block: &mut IVec3, cx: &mut MobCx<'_>) {
        self.search.approach(*block, cx);
    }

    fn tick(&'static self, block: &mut IVec3, cx: &mut MobCx<'_>) -> Step {
        self.search.enter(Material::Water, *block, cx)
    }
}
