use crate::ai::{Area, BLOCK_SCAN_TICKS, MAX_REACH, is_free};
use crate::prelude::*;

/// More retries than this count as this many.
const MAX_RETRIES: i32 = 16;
/// What it digs in when the pack does not say.
const SOIL: [BlockId; 9] = [
    BlockId::DIRT,
    BlockId::COARSE_DIRT,
    BlockId::GRASS_BLOCK,
    BlockId::PODZOL,
    BlockId::DIRT_WITH_ROOTS,
    BlockId::MOSS_BLOCK,
    BlockId::PALE_MOSS_BLOCK,
    BlockId::MUD,
    BlockId::MUDDY_MANGROVE_ROOTS,
];

/// Noses out a patch of ground and digs something up.
/// It digs from the larger of `goal_radius` and
/// `target_dig_position_offset` away, and may dig the same block twice.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.random_search_and_dig")]
pub struct RandomSearchAndDig {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Seconds of digging.
    #[json(default = [8.0, 10.0])]
    pub digging_duration_range: Range,
    /// Spots tried per search.
    #[json(default = 5)]
    pub find_valid_position_retries: i32,
    /// What it finds.
    pub item_table: Option<LootTableId>,
    /// Fired as it starts to dig.
    pub on_digging_start: Trigger,
    /// Fired when digging is cut short.
    pub on_fail_during_digging: Trigger,
    /// Fired when the search is cut short.
    pub on_fail_during_searching: Trigger,
    /// Fired when the find appears.
    pub on_item_found: Trigger,
    /// Fired as it sets off.
    pub on_searching_start: Trigger,
    /// Fired when all is done.
    pub on_success: Trigger,
    /// How far it looks sideways, in blocks.
    #[json(default = 10)]
    pub search_range_xz: i32,
    /// How far it looks up and down, in blocks.
    #[json(default = 7)]
    pub search_range_y: i32,
    /// Seconds of digging before the find appears.
    pub spawn_item_after_seconds: f32,
    /// How far ahead the find appears, in blocks.
    pub spawn_item_pos_offset: f32,
    /// Ground that it digs in; empty means soil.
    pub target_blocks: &'static [BlockMatch],
    /// How far ahead of its feet it digs, in blocks.
    #[json(default = 2.25)]
    pub target_dig_position_offset: f32,
    /// Seconds before it may start again.
    pub cooldown_range: Range,
    /// How near counts as arrived, in blocks.
    #[json(default = 1.5)]
    pub goal_radius: f32,
}

/// A search for something buried.
#[derive(Debug, State)]
pub struct Excavation {
    ground: IVec3,
    phase: DigPhase,
    /// Never, once the find has appeared.
    finds_at: Tick,
    ends_at: Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
enum DigPhase {
    Searching,
    Digging,
    Finished,
}

impl Goal for RandomSearchAndDig {
    type State = Excavation;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const NEEDS: Status = Status::ON_GROUND;
    const SHOWS: Activity = Activity::SEARCHING.union(Activity::DIGGING);

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Excavation> {
        cx.require(is_at_leisure(cx.me), "it is in water, ridden or not free to leave")?;
        let tries = self.find_valid_position_retries.clamp(1, MAX_RETRIES);
        let spot = (0..tries).find_map(|_| self.pick_spot(cx));
        let Some(spot) = cx.found(spot, "it found no ground to dig in") else {
            cx.trigger(&self.on_fail_during_searching, None);
            self.cool_down(cx);
            return None;
        };
        let (ground, phase) = (block_under(spot), DigPhase::Searching);
        Some(Excavation { ground, phase, finds_at: Tick::NEVER, ends_at: Tick::NEVER })
    }

    fn begin(&'static self, dig: &mut Excavation, cx: &mut MobCx<'_>) {
        cx.trigger(&self.on_searching_start, None);
        cx.hide_pose(true);
        cx.nav.go_to(floor_of(dig.ground + IVec3::Y), self.speed_multiplier, self.reach());
    }

    fn tick(&'static self, dig: &mut Excavation, cx: &mut MobCx<'_>) -> Step {
        let hole = floor_of(dig.ground + IVec3::Y);
        if !is_at_leisure(cx.me) || !self.digs_in(cx.scene.terrain.block(dig.ground)) {
            return Step::Done;
        }
        if dig.phase == DigPhase::Searching && cx.nav.is_moving() {
            return cx.check_back();
        }
        if !cx.me.is_within(self.reach() + cx.me.body.size.x + 1.0, hole) {
            return Step::Done;
        }
        if dig.phase == DigPhase::Searching {
            dig.phase = DigPhase::Digging;
            dig.ends_at = cx.now.after(self.digging_duration_range.sample_ticks(cx.rng));
            dig.finds_at = cx.now.after_seconds(self.spawn_item_after_seconds).min(dig.ends_at);
            cx.hide_pose(false);
            cx.trigger(&self.on_digging_start, None);
        }
        cx.nav.face(hole);
        if dig.finds_at <= cx.now {
            dig.finds_at = Tick::NEVER;
            self.unearth(cx);
        }
        if dig.ends_at <= cx.now {
            dig.phase = DigPhase::Finished;
        }
        Step::while_(dig.phase == DigPhase::Digging)
    }

    fn stop(&'static self, dig: Excavation, cx: &mut MobCx<'_>) {
        cx.hide_pose(false);
        let outcome = match dig.phase {
            DigPhase::Searching => &self.on_fail_during_searching,
            DigPhase::Digging => &self.on_fail_during_digging,
            DigPhase::Finished => &self.on_success,
        };
        cx.trigger(outcome, None);
        self.cool_down(cx);
    }
}

impl RandomSearchAndDig {
    /// From how many blocks away it digs.
    fn reach(&self) -> f32 {
        self.goal_radius.max(self.target_dig_position_offset)
    }

    fn digs_in(&self, block: BlockState) -> bool {
        match self.target_blocks {
            [] => SOIL.iter().any(|&soil| block.is(soil)),
            listed => BlockMatch::any(listed, block),
        }
    }

    fn pick_spot(&self, cx: &MobCx<'_>) -> Option<DVec3> {
        Area::new(self.search_range_xz, 0).in_volume(cx, |block| {
            let height = self.search_range_y.min(MAX_REACH);
            cx.scene.snap_to_ground(cx.me, block, height).filter(|&spot| {
                self.digs_in(cx.scene.terrain.block(block_under(spot)))
                    && cx.scene.can_reach(cx.me, spot, self.reach())
            })
        })
    }

    fn unearth(&'static self, cx: &mut MobCx<'_>) {
        let ahead = cx.point_ahead(self.spawn_item_pos_offset.clamp(0.0, MAX_REACH as f32));
        let place = Some(ahead + DVec3::Y * 0.2)
            .filter(|&it| cx.scene.terrain.line_of_sight(cx.me.center(), it))
            .unwrap_or(cx.me.center());
        if let Some(table) = self.item_table {
            cx.later(move |live, me| {
                live.drop_items(place, live.roll_loot(table, me, LootOccasion::Alone));
            });
        }
        cx.trigger(&self.on_item_found, None);
    }

    fn cool_down(&self, cx: &mut MobCx<'_>) {
        cx.rest(self.cooldown_range.sample_ticks(cx.rng).max(BLOCK_SCAN_TICKS));
    }
}

fn is_at_leisure(mob: &Entity) -> bool {
    is_free(mob) && !mob.is(Status::IN_WATER | Status::HAS_RIDER)
}
