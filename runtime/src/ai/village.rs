//! What the village goals share.

use super::{Stage, Visit};
use crate::prelude::*;
use crate::village::Village;

/// Ticks between a mob's looks at whether it is time for one of the village's slow pursuits.
pub(crate) const LEISURELY_TICKS: u32 = 40;
/// How near a site, or any other solid block, counts as being at it, in blocks.
pub(crate) const SITE_RADIUS: f32 = 1.0;

/// A stint at a job site.
#[derive(Debug, Json)]
pub struct WorkShift {
    /// Scales the mob's movement speed.
    #[json(default = 0.5)]
    pub speed_multiplier: f32,
    /// Ticks spent at the site.
    pub active_time: i32,
    /// Ticks before the next stint.
    pub goal_cooldown: i32,
    /// Works at a site that is open to the rain.
    pub can_work_in_rain: bool,
    /// Rain does not end a stint with at most this many ticks left.
    #[json(default = -1)]
    pub work_in_rain_tolerance: i32,
    /// Fired on reaching the site.
    pub on_arrival: Trigger,
}

/// A walk to a village.
#[derive(Debug, Json)]
pub struct VillageTrip {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// How far away a village may be, in blocks; 0 is any distance.
    pub search_range: i32,
    /// How near counts as arrived, in blocks.
    #[json(default = 1.5)]
    pub goal_radius: f32,
    /// Seconds before it may start again.
    #[json(default = 8.0)]
    pub cooldown_time: f32,
}

/// A kind of site that villagers claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json)]
pub enum PoiType {
    /// A place to sleep.
    Bed,
    /// A bell.
    MeetingArea,
    /// A work station.
    Jobsite,
}

impl<'a> MobCx<'a> {
    /// The village that it belongs to, or else the one that it stands in.
    pub(crate) fn village(&self) -> Option<&'a Village> {
        self.scene.villages.around(self.me)
    }

    /// The village that it belongs to, as a condition for starting.
    pub(crate) fn require_own_village(&self) -> Option<&'a Village> {
        self.found(self.scene.villages.of(self.me), "it belongs to no village")
    }

    /// Its own bed or job site, or the nearest bell of its village.
    pub(crate) fn own_site(&self, of: PoiType) -> Option<IVec3> {
        match of {
            PoiType::Bed => self.found(self.me.dwelling().bed, "it has claimed no bed"),
            PoiType::Jobsite => self.found(self.me.dwelling().job, "it has claimed no job site"),
            PoiType::MeetingArea => self.nearest_site(of, |_| true),
        }
    }

    /// The nearest site of its village whose place `accept` takes, whoever owns it.
    pub(crate) fn nearest_site(
        &self,
        of: PoiType,
        accept: impl Fn(IVec3) -> bool,
    ) -> Option<IVec3> {
        let village = self.found(self.village(), "it is in no village")?;
        let site = village.nearest_site(of, self.me.position(), |it| accept(it.position));
        let name = match of {
            PoiType::Bed => "bed",
            PoiType::MeetingArea => "bell",
            PoiType::Jobsite => "job site",
        };
        Some(self.found(site, || format!("its village has no {name} that suits it"))?.position)
    }

    /// Whether there is no roof over its head.
    pub(crate) fn is_outdoors(&self) -> bool {
        self.scene.terrain.is_exposed(block_of(self.me.eyes()))
    }

    /// Whether it is night or raining, in a dimension that has either.
    pub(crate) fn is_time_to_be_in(&self) -> bool {
        let env = &self.scene.env;
        let is_raining = || {
            env.weather != Weather::Clear && self.scene.biome(self.me.block_position()).has_rain()
        };
        env.dimension == Dimension::Overworld && (!env.is_day() || is_raining())
    }

    /// Sets off for a solid block, as far as a mob of its width can come.
    pub(crate) fn go_beside(&mut self, block: IVec3, speed_multiplier: f32) {
        self.nav.go_to(floor_of(block), speed_multiplier, SITE_RADIUS + self.me.body.size.x / 2.0);
    }
}

impl WorkShift {
    /// Starts if the mob has a job site that the weather allows.
    pub(crate) fn start(&self, cx: &MobCx<'_>) -> Option<Visit> {
        let site = cx.own_site(PoiType::Jobsite)?;
        cx.require(
            !self.is_rained_off(site, cx),
            "it rains on its site, and can_work_in_rain is off",
        )?;
        Some(Visit::to(site))
    }

    /// Takes the mob through its stint. It is [`Stage::Failed`] if the site is lost or rained off.
    pub(crate) fn advance(&'static self, visit: &mut Visit, cx: &mut MobCx<'_>) -> Stage {
        let is_nearly_over =
            i64::from(visit.ticks_left(cx.now)) <= self.work_in_rain_tolerance.into();
        if cx.me.dwelling().job != Some(visit.block)
            || self.is_rained_off(visit.block, cx) && !is_nearly_over
        {
            return Stage::Failed;
        }
        let stage = visit.advance(SITE_RADIUS, self.active_time.max(0) as u32, cx);
        match stage {
            Stage::Arrived => {
                cx.trigger(&self.on_arrival, None);
                cx.later(|live, me| live[me].dwelling_mut().worked_at = live.now());
            }
            Stage::Stayed | Stage::Failed => cx.rest(self.goal_cooldown.max(0) as u32),
            Stage::Busy(_) => {}
        }
        stage
    }

    fn is_rained_off(&self, site: IVec3, cx: &MobCx<'_>) -> bool {
        !self.can_work_in_rain && cx.scene.is_raining_on(site + IVec3::Y)
    }
}

/// A stint at a job site, and when the mob next does something there.
#[derive(Debug, State)]
pub struct Stint {
    pub(crate) visit: Visit,
    pub(crate) chore_due: Tick,
    pub(crate) chores_done: u16,
}

impl Stint {
    pub(crate) fn new(visit: Visit) -> Self {
        Self { visit, chore_due: Tick::NEVER, chores_done: 0 }
    }

    /// One tick of a stint, with `chore` done on arrival and then after each `gap` in ticks.
    pub(crate) fn tick(
        &mut self,
        shift: &'static WorkShift,
        (min, max): (i32, i32),
        cx: &mut MobCx<'_>,
        chore: impl FnOnce(&Self, &mut MobCx<'_>),
    ) -> Step {
        let step = match shift.advance(&mut self.visit, cx) {
            Stage::Stayed | Stage::Failed => return Step::Done,
            Stage::Busy(step) => step,
            Stage::Arrived => {
                self.chore_due = cx.now;
                Step::Continue
            }
        };
        if self.chore_due <= cx.now {
            chore(self, cx);
            self.chore_due = cx.now.after(cx.rng.int_between(min, max).max(0) as u32);
            self.chores_done = self.chores_done.saturating_add(1);
        }
        step
    }
}

impl VillageTrip {
    /// A site of the nearest village within range.
    pub(crate) fn destination(&self, cx: &MobCx<'_>) -> Option<IVec3> {
        let range = if self.search_range > 0 { self.search_range as f32 } else { f32::MAX };
        let village = cx.scene.villages.nearest(cx.me.position(), range);
        let site = village.and_then(|it| it.any_site(cx.rng));
        cx.found(site, || format!("no village is within search_range, {}", self.search_range))
    }

    pub(crate) fn set_off(&self, site: IVec3, cx: &mut MobCx<'_>) {
        cx.nav.go_to(floor_of(site), self.speed_multiplier, self.goal_radius.max(SITE_RADIUS));
    }
}
