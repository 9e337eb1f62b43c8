use crate::ai::{BlockSearch, SCAN_TICKS, is_free, or_built_in};
use crate::components::OnWakeWithOwner;
use crate::prelude::*;

/// A pet that can get no nearer lies down if it is this many blocks beyond `goal_radius`.
const BEDSIDE: f32 = 1.5;
/// How long it stops trying after it could not get there.
const DISCOURAGED_TICKS: u32 = 40;

/// Curls up on the bed where its owner sleeps.
///
/// A pet that was told to sit, rides or wears a lead stays where it is.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.pet_sleep_with_owner")]
pub struct PetSleepWithOwner {
    /// Where a mob looks for a block, and how it walks there.
    #[json(flatten)]
    pub search: BlockSearch,
    /// How far away the owner may be, in blocks; 0 means `search_range`.
    pub search_radius: f32,
}

impl Goal for PetSleepWithOwner {
    /// Whether it has lain down.
    type State = bool;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const NEEDS: Status = Status::HAS_OWNER;
    const SHOWS: Activity = Activity::RESTING;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(SCAN_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<bool> {
        let owner = cx.scene.owner_of(cx.me).filter(|it| it.is(Status::SLEEPING));
        let owner = cx.found(owner, "its owner is not asleep")?;
        let (range, height) = self.search.extent();
        let is_near = cx.is_near(owner, or_built_in(self.search_radius, range as f32))
            && (owner.block_position().y - cx.me.block_position().y).abs() <= height;
        cx.require(is_near, "its owner is too far")?;
        cx.require_free()?;
        Some(false)
    }

    fn begin(&'static self, _: &mut bool, cx: &mut MobCx<'_>) {
        cx.hide_pose(true);
        if let Some(owner) = cx.scene.owner_of(cx.me) {
            cx.nav.go_to(berth(owner, cx), self.search.speed_multiplier, self.search.goal_radius);
        }
    }

    fn tick(&'static self, has_lain_down: &mut bool, cx: &mut MobCx<'_>) -> Step {
        let Some(owner) = cx.scene.owner_of(cx.me).filter(|_| is_free(cx.me)) else {
            return Step::Done;
        };
        if !owner.is(Status::SLEEPING) {
            if let Some(on_wake) = cx.me.get::<OnWakeWithOwner>().filter(|_| *has_lain_down) {
                cx.trigger(&on_wake.trigger, Some(owner));
            }
            return Step::Done;
        }
        if !cx.nav.is_moving() {
            if !cx.me.is_within(self.search.goal_radius + BEDSIDE, berth(owner, cx)) {
                cx.rest(DISCOURAGED_TICKS);
                return Step::Done;
            }
            if !std::mem::replace(has_lain_down, true) {
                cx.hide_pose(false);
            }
        }
        cx.check_back()
    }

    fn stop(&'static self, _: bool, cx: &mut MobCx<'_>) {
        cx.hide_pose(false);
    }
}

/// The foot of the bed that someone lies in, or else where they lie.
fn berth(sleeper: &Entity, cx: &MobCx<'_>) -> DVec3 {
    let (terrain, at) = (&cx.scene.terrain, sleeper.block_position());
    if !terrain.block(at).is(BlockId::BED) {
        return sleeper.position();
    }
    let [_, foot] = crate::village::bed_halves(terrain, at);
    floor_of(foot) + DVec3::Y * f64::from(terrain.traits(at).top_sixteenths) / 16.0
}
