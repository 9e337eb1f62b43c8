use crate::ai::{Stage, Visit, nearest_block, search_delay};
use crate::prelude::*;
use crate::village::crops::Crop;

/// Ticks between two doses.
const DOSE_TICKS: u32 = 20;

/// Spreads bone meal from its inventory on growing crops.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.fertilize_farm_block")]
pub struct FertilizeFarmBlock {
    /// Scales the mob's movement speed.
    #[json(default = 0.5)]
    pub speed_multiplier: f32,
    /// Most doses for one crop.
    #[json(default = 1)]
    pub max_fertilizer_usage: i32,
    /// How near counts as arrived, in blocks.
    #[json(default = 1.5)]
    pub goal_radius: f32,
    /// Longest wait after a fruitless search, in seconds.
    #[json(default = 8.0)]
    pub search_cooldown_max_seconds: f32,
    /// The more, the more often it searches; 0 is as often as can be.
    #[json(default = 9)]
    pub search_count: i32,
    /// How far it looks up and down, in blocks.
    #[json(default = 1)]
    pub search_height: i32,
    /// How far it looks sideways, in blocks.
    #[json(default = 1)]
    pub search_range: i32,
}

impl Goal for FertilizeFarmBlock {
    /// The crop, and the doses that it has had.
    type State = (Visit, i32);
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        search_delay(self.search_count, cx)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<(Visit, i32)> {
        let has_meal = cx.me.count_carried(|it| it.is(ItemId::BONE_MEAL)) > 0;
        let is_growing = |at| Crop::grown(&cx.scene.terrain, at, 1).is_some();
        let search = || {
            nearest_block(
                cx,
                self.search_range,
                self.search_height,
                |it| Crop::of(it).is_some(),
                is_growing,
            )
        };
        let crop = cx
            .require(has_meal, "it carries no bone meal")
            .and_then(|()| cx.require_griefing(true))
            .and_then(|()| search());
        if crop.is_none() {
            cx.rest(ticks(cx.rng.between(0.0, self.search_cooldown_max_seconds)));
        }
        Some((Visit::to(crop?), 0))
    }

    fn begin(&'static self, (visit, _): &mut (Visit, i32), cx: &mut MobCx<'_>) {
        cx.nav.go_to(floor_of(visit.block), self.speed_multiplier, self.goal_radius);
    }

    fn tick(&'static self, (visit, doses): &mut (Visit, i32), cx: &mut MobCx<'_>) -> Step {
        let crop = visit.block;
        match visit.advance(self.goal_radius, DOSE_TICKS, cx) {
            Stage::Busy(step) => step,
            Stage::Arrived | Stage::Stayed
                if *doses < self.max_fertilizer_usage
                    && Crop::grown(&cx.scene.terrain, crop, 1).is_some() =>
            {
                *doses += 1;
                visit.stay(DOSE_TICKS, cx);
                cx.later(move |live, me| feed(live, me, crop));
                Step::Continue
            }
            _ => Step::Done,
        }
    }
}

fn feed(live: &mut Live<'_>, me: EntityId, crop: IVec3) -> Option<bool> {
    let has_meal = live[me].count_carried(|it| it.is(ItemId::BONE_MEAL)) > 0;
    let grown =
        Crop::grown(&live.terrain, crop, live.rng(me).int_between(2, 5)).filter(|_| has_meal)?;
    live.set_block(crop, grown)?;
    Some(live.use_carried(me, ItemId::BONE_MEAL, 1))
}
