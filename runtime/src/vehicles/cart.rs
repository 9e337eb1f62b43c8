//! Rolling along rails.

use super::Rail;
use crate::prelude::*;

/// What a slope adds to a cart's speed each tick. All speeds are in blocks per tick.
const SLOPE_PULL: f32 = 1.0 / 128.0;
/// What a powered rail adds.
const BOOST: f32 = 0.06;
/// A slower cart is not sped up, unless a block gives it a direction.
const LEAST_BOOSTED: f32 = 0.01;
/// An unpowered rail halts a slower cart, and halves the speed of a faster.
const BRAKE_HOLD: f32 = 0.03;
/// The share of its speed that a cart keeps each tick, empty and with a rider.
const KEEP: (f32, f32) = (0.96, 0.997);
const STANDSTILL: f32 = 0.001;
/// A cart stores momentum beyond its top speed, up to this multiple of it.
const MOMENTUM: f32 = 5.0;
/// It moves at most this many blocks before it looks at the track again.
const STRIDE: f32 = 0.4;

/// Moves a cart by one tick and returns true, if it is on a rail.
pub(crate) fn roll(me: &mut Entity, terrain: &Terrain, top_speed: f32) -> bool {
    let Some(mut rail) = Rail::under(terrain, me.position()) else { return false };
    let top_speed = top_speed.clamp(0.0, MAX_SPEED);
    let keep = if me.is(Status::HAS_RIDER) { KEEP.1 } else { KEEP.0 };
    let speed = driven(rail, terrain, me.body.velocity.dot(rail.direction())) * keep;
    let mut heading = rail.direction() * speed.signum();
    let mut speed =
        if speed.abs() > STANDSTILL { speed.abs().min(top_speed * MOMENTUM) } else { 0.0 };
    let (mut position, mut left) = (rail.snap(me.position()), speed.min(top_speed));
    while left > 0.0 {
        let stride = left.min(STRIDE);
        let ahead = rail.snap(position + (heading * stride).as_dvec3());
        let bumper = ahead + (heading * me.body.size.x.min(1.0) / 2.0).with_y(0.6).as_dvec3();
        if terrain.traits(block_of(bumper)).is(BlockFlags::FULL) {
            speed = 0.0;
            break;
        }
        (position, left) = (ahead, left - stride);
        let Some(next) = Rail::under(terrain, position) else { break };
        (rail, position) = (next, next.snap(position));
        heading = rail.direction() * heading.dot(rail.direction()).signum();
    }
    me.body.wake();
    if speed > 0.0 {
        me.body.yaw = yaw_of(heading);
    }
    (me.body.position, me.body.velocity, me.body.fall_distance) = (position, heading * speed, 0.0);
    sense(me, terrain, true);
    true
}

/// A cart's speed toward a rail's second end, after that rail has acted on it.
fn driven(rail: Rail, terrain: &Terrain, speed: f32) -> f32 {
    let speed = speed - if rail.is_slope() { SLOPE_PULL } else { 0.0 };
    let is_walled =
        |end: IVec3| f32::from(u8::from(terrain.traits(rail.at + end).is(BlockFlags::FULL)));
    if !rail.block.is(BlockId::GOLDEN_RAIL) {
        speed
    } else if !rail.is_powered(terrain) {
        if speed.abs() < BRAKE_HOLD { 0.0 } else { speed / 2.0 }
    } else if speed.abs() > LEAST_BOOSTED {
        speed + BOOST * speed.signum()
    } else {
        speed + 2.0 * LEAST_BOOSTED * (is_walled(rail.ends[0]) - is_walled(rail.ends[1]))
    }
}
