//! Bodies, and how they move through blocks and among each other.

mod ballistics;
mod body;
mod collision;
mod contact;
mod doors;
mod gait;
mod leads;
mod physics;
mod placing;
mod plain;
mod profile;
mod pushing;
mod riding;

pub(crate) use crate::world::floor;
pub use body::{Body, Bounds};
pub(crate) use body::{
    MAX_SPEED, direction_of, head_yaw_of, pitch_of, unit_or_zero, wrap_degrees, yaw_of,
};
pub(crate) use contact::sense;
pub(crate) use profile::MotionProfile;

use crate::path::Urges;
use crate::prelude::*;

/// What movement needs to read of other entities: whom the mob follows, and whom it bumps into.
#[inline]
pub(crate) fn steer(cx: &mut MobCx<'_>) {
    if cx.me.is(Status::RIDING) {
        return riding::ride(cx);
    }
    if cx.nav.has_order() {
        crate::path::plan(cx);
    }
    if cx.me.body.is_stirring {
        pushing::jostle(cx);
    }
}

/// Moves an entity by one tick. Returns whether it changed place.
#[inline]
pub(crate) fn advance(cx: &mut MoveCx<'_>) -> bool {
    if cx.terrain.has_changes() {
        notice_changes(cx.me, cx.terrain);
    }
    let body = &mut cx.me.body;
    let urges = std::mem::take(&mut cx.nav.urges);
    if urges.contains(Urges::LOOK) {
        gait::look(cx.me, cx.nav, urges);
    } else if cx.nav.is_moving() {
        body.gaze = Vec3::ZERO;
    }
    let body = &mut cx.me.body;
    let is_left_alone =
        !cx.nav.is_moving() && (urges - Urges::LOOK - Urges::EASED).is_empty() && !body.is_moving();
    if is_left_alone && body.known.is_settled {
        body.is_stirring = false;
        return false;
    }
    stir(cx, urges, is_left_alone)
}

#[inline(never)]
fn notice_changes(me: &mut Entity, terrain: &Terrain) {
    // Two blocks cover all that it knows: its room, and the blocks that those join to.
    let near = me.body.bounds().grown(DVec3::splat(2.0 + f64::from(plain::MAX_ROOM)));
    if terrain.changed_within(near.blocks()) {
        me.body.wake();
    }
}

fn stir(cx: &mut MoveCx<'_>, urges: Urges, is_left_alone: bool) -> bool {
    let (position, yaw, status) = (cx.me.position(), cx.me.body.yaw, cx.me.status);
    let was_resting = cx.me.body.jump_rest_ticks > 0;
    let impulse = std::mem::take(&mut cx.nav.impulse);
    let can_settle = if cx.me.is(Status::PLAYER | Status::RIDING | Status::BALLISTIC) {
        if cx.me.is(Status::PLAYER | Status::RIDING) {
            contact::be_carried(cx.me, cx.terrain);
        } else {
            ballistics::coast(cx.me, cx.terrain);
        }
        true
    } else {
        cx.me.body.velocity += impulse;
        let effort = gait::effort(cx, urges);
        let rail_speed = cx.me.loadout.motion.rail_speed;
        rail_speed.is_some_and(|top| crate::vehicles::roll(cx.me, cx.terrain, top))
            || plain::step(cx.me, cx.terrain, &effort)
            || physics::step(cx, &effort)
    };
    let body = &mut cx.me.body;
    let has_moved = body.position != position;
    body.is_stirring = has_moved || urges.contains(Urges::JOSTLED);
    body.known.is_settled = can_settle
        && is_left_alone
        && !has_moved
        && !was_resting
        && !body.is_moving()
        && cx.me.status == status;
    if status.contains(Status::HAS_RIDER)
        && (has_moved || body.yaw != yaw || urges.contains(Urges::FACE))
    {
        cx.later(|live, me| live.seat_riders(me));
    }
    has_moved
}
