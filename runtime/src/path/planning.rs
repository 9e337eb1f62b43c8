//! Deciding when a mob needs a new route.

use super::navigator::{Order, SAME_PLACE};
use super::route::Route;
use crate::prelude::*;

/// The least time between two plans for one order.
const REPLAN_TICKS: u32 = 8;
/// After each failure a follower waits twice as long, up to this many doublings.
const MAX_DOUBLINGS: u8 = 3;
/// How often a mob that is sent to a point tries again after getting stuck.
const MAX_RETRIES: u8 = 2;
/// How far from a mob a change of blocks can make it plan again.
const WATCHED_BLOCKS: i32 = 24;
/// How often a rider repeats its order to its mount, whose own goals may have overruled it.
const REIN_TICKS: u32 = 10;

/// Checks a mob's order against where things are now, and finds or asks for a route if it needs one.
#[inline]
pub(crate) fn plan(cx: &mut MobCx<'_>) {
    let Some(destination) = destination(cx) else { return };
    let (me, nav) = (cx.me, &mut *cx.nav);
    if me.is_within(nav.radius, destination) {
        return nav.finish(Progress::Arrived);
    }
    if nav.order == Order::Straight || nav.is_queued {
        return;
    }
    // The farther its leader is, the less a step of that leader matters.
    let tolerance = SAME_PLACE * SAME_PLACE + f64::from(me.distance_squared(destination)) / 64.0;
    if nav.destination.distance_squared(destination) > tolerance {
        (nav.is_stale, nav.failures) = (true, 0);
        nav.plan_due = nav.plan_due.min(cx.now.after(REPLAN_TICKS));
    }
    if cx.scene.terrain.has_changes() && !nav.is_stale {
        let here = block_of(me.position());
        let way = BlockRegion::between(
            here,
            block_of(destination).clamp(here - WATCHED_BLOCKS, here + WATCHED_BLOCKS),
        );
        nav.is_stale =
            cx.scene.terrain.changed_within(BlockRegion { min: way.min - 2, max: way.max + 2 });
    }
    if nav.is_stale && nav.plan_due <= cx.now {
        replan(cx, destination);
    }
}

/// Where the mob's order leads now, if it leads to a place.
#[inline(always)]
fn destination(cx: &mut MobCx<'_>) -> Option<DVec3> {
    let place = match cx.nav.order {
        Order::None | Order::Drive => return None,
        Order::Follow(leader) => cx.entity(leader).map(Entity::position),
        Order::GoTo | Order::Straight => Some(cx.nav.destination).filter(|&it| is_in_world(it)),
    };
    if place.is_none() {
        cx.nav.stop();
        cx.nav.progress = Progress::Failed;
    }
    place
}

#[inline(never)]
fn replan(cx: &mut MobCx<'_>, destination: DVec3) {
    let (me, nav) = (cx.me, &mut *cx.nav);
    let cruises = me.loadout.motion.cruises(me.status);
    let is_straight = match cx.scene.ways(me) {
        None if cruises => true,
        None => return nav.fail(cx.now),
        Some(ways) if ways.abilities.goes_straight => true,
        Some(mut ways) => {
            let is_airborne =
                !me.is(Status::ON_GROUND | Status::IN_WATER | Status::IN_LAVA | Status::CLIMBING);
            if is_airborne
                && !cruises
                && me.body.velocity.y != 0.0
                && !ways.abilities.rules.can_path_from_air
            {
                return;
            }
            !(nav.failures > 0 && me.body.is_blocked()) && ways.is_straight(me, destination)
        }
    };
    nav.destination = destination;
    if is_straight {
        nav.adopt(Route::default(), cx.now);
    } else {
        (nav.is_queued, nav.plan_due) = (true, cx.now);
        if !nav.is_moving() {
            nav.progress = Progress::Searching;
        }
    }
}

/// A rider's order in a form that its mount can take, when it is time to give it.
pub(crate) fn delegate(cx: &mut MobCx<'_>) -> Option<impl Fn(&mut Navigator) + use<>> {
    let destination = destination(cx)?;
    let vehicle = cx.scene.vehicle_of(cx.me)?;
    let nav = &mut *cx.nav;
    if vehicle.is_within(nav.radius + vehicle.body.size.x, destination) {
        nav.finish(Progress::Arrived);
        return None;
    }
    if nav.plan_due > cx.now {
        return None;
    }
    if nav.is_stale || vehicle.body.is_moving() {
        nav.stuck_at = cx.now.after(vehicle.loadout.motion.patience_ticks);
    } else if nav.stuck_at <= cx.now {
        nav.fail(cx.now);
        return None;
    }
    (nav.progress, nav.is_stale, nav.plan_due) =
        (Progress::Moving, false, cx.now.after(REIN_TICKS));
    let (speed_multiplier, radius) = (nav.speed_multiplier, nav.radius);
    Some(move |mount: &mut Navigator| mount.go_to(destination, speed_multiplier, radius))
}

impl Navigator {
    pub(super) fn adopt(&mut self, route: Route, now: Tick) {
        (self.route, self.progress, self.is_stale, self.is_queued) =
            (route, Progress::Moving, false, false);
        (self.plan_due, self.nearest) = (now.after(REPLAN_TICKS), f32::MAX);
    }

    /// Ends an order, unless it is to follow.
    #[inline]
    pub(super) fn finish(&mut self, progress: Progress) {
        (self.progress, self.is_stale, self.is_queued) = (progress, true, false);
        if progress == Progress::Arrived {
            self.failures = 0;
            self.route.clear();
        }
        if !matches!(self.order, Order::Follow(_)) {
            self.order = Order::None;
        }
    }

    pub(super) fn fail(&mut self, now: Tick) {
        self.plan_due = now.after(REPLAN_TICKS << self.failures.min(MAX_DOUBLINGS));
        self.failures = self.failures.saturating_add(1);
        self.finish(Progress::Failed);
    }

    /// Looks for another way after the mob got no farther along this one.
    pub(super) fn get_unstuck(&mut self, now: Tick) {
        if self.failures >= MAX_RETRIES || self.order == Order::Straight {
            return self.fail(now);
        }
        self.failures += 1;
        self.plan_onward();
    }

    pub(super) fn plan_onward(&mut self) {
        (self.progress, self.is_stale) = (Progress::Searching, true);
    }
}
