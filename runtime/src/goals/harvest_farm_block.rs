use crate::ai::{Stage, Visit, nearest_block};
use crate::prelude::*;
use crate::village::crops::Crop;

/// Reaps ripe crops and sows empty farmland with seeds that it carries, if `mobgriefing` is on.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.harvest_farm_block")]
pub struct HarvestFarmBlock {
    /// Scales the mob's movement speed.
    #[json(default = 0.5)]
    pub speed_multiplier: f32,
    /// Longest wait before the first search, in seconds.
    #[json(default = 1.0)]
    pub max_seconds_before_search: f32,
    /// Seconds of rest after each block.
    #[json(default = 0.5)]
    pub seconds_until_new_task: f32,
    /// How near counts as arrived, in blocks.
    #[json(default = 1.5)]
    pub goal_radius: f32,
    /// Longest wait after a fruitless search, in seconds.
    #[json(default = 8.0)]
    pub search_cooldown_max_seconds: f32,
    /// Random blocks tried per search; 0 tries them all.
    #[json(unsimulated)]
    pub search_count: i32,
    /// How far it looks up and down, in blocks.
    #[json(default = 1)]
    pub search_height: i32,
    /// How far it looks sideways, in blocks.
    #[json(default = 16)]
    pub search_range: i32,
}

impl Goal for HarvestFarmBlock {
    /// To the block above the farmland.
    type State = Visit;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        ticks(cx.rng.between(0.0, self.max_seconds_before_search)).max(1)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Visit> {
        let (terrain, has_seeds) = (&cx.scene.terrain, Crop::sown_by(cx.me).is_some());
        let needs_work = |soil: IVec3| {
            has_seeds && terrain.block(soil + IVec3::Y).is_air()
                || Crop::ripe(terrain, soil + IVec3::Y).is_some()
        };
        let search = || {
            nearest_block(
                cx,
                self.search_range,
                self.search_height,
                |it| it.is(BlockId::FARMLAND),
                needs_work,
            )
        };
        let soil = cx.require_griefing(true).and_then(|()| search());
        if soil.is_none() {
            cx.rest(ticks(self.search_cooldown_max_seconds * cx.rng.between(0.5, 1.0)));
        }
        Some(Visit::to(soil? + IVec3::Y))
    }

    fn begin(&'static self, visit: &mut Visit, cx: &mut MobCx<'_>) {
        cx.nav.go_to(floor_of(visit.block), self.speed_multiplier, self.goal_radius);
    }

    fn tick(&'static self, visit: &mut Visit, cx: &mut MobCx<'_>) -> Step {
        let plot = visit.block;
        match visit.advance(self.goal_radius, ticks(self.seconds_until_new_task), cx) {
            Stage::Busy(step) => step,
            Stage::Arrived => {
                cx.later(move |live, me| reap(live, me, plot));
                Step::Continue
            }
            Stage::Stayed => {
                cx.later(move |live, me| sow(live, me, plot));
                Step::Done
            }
            Stage::Failed => Step::Done,
        }
    }
}

fn reap(live: &mut Live<'_>, me: EntityId, plot: IVec3) -> Option<()> {
    let crop = Crop::ripe(&live.terrain, plot)?;
    live.work_block(me, plot, BlockState::AIR)?;
    if live.env.allows(GameRules::DO_TILE_DROPS) {
        live.drop_items(floor_of(plot), crop.yield_of_one(live.rng(me)));
    }
    Some(())
}

fn sow(live: &mut Live<'_>, me: EntityId, plot: IVec3) -> Option<bool> {
    let is_bare = live.block(plot).is_air() && live.block(plot - IVec3::Y).is(BlockId::FARMLAND);
    let crop = Crop::sown_by(&live[me]).filter(|_| is_bare)?;
    live.work_block(me, plot, crop.block.state())?;
    Some(live.use_carried(me, crop.seed, 1))
}
