//! Sliding over whole, ordinary blocks through empty air, which is most of all movement. It gives
//! what [`super::physics`] would, and reads blocks only when the body reaches new ones.

use glam::Vec3Swizzles;

use super::contact::CONTACTS;
use super::gait::Effort;
use super::physics::settle;
use crate::prelude::*;
use crate::world::{is_felt, is_plain_cube};

/// A body moves this way only while slower than this, so its room reaches at most a block farther.
pub(super) const MAX_ROOM: f32 = 1.0;
/// Taken off the room with each step, so that rounding never makes it too large.
const ROUNDING: f32 = 1e-5;

/// Moves the entity by one tick and returns true, if its way is plain.
#[inline]
pub(super) fn step(me: &mut Entity, terrain: &Terrain, effort: &Effort) -> bool {
    let velocity = me.body.velocity + effort.thrust;
    if me.status & CONTACTS != Status::ON_GROUND || velocity.y != 0.0 || effort.is_cruising {
        return false;
    }
    let stride = velocity.xz();
    let after =
        |[behind, ahead]: [Vec2; 2]| [behind + stride - ROUNDING, ahead - stride - ROUNDING];
    let mut room = after(me.body.known.room);
    if !(room[0].min(room[1]).cmpgt(Vec2::ZERO).all()
        && stride.abs().cmplt(Vec2::splat(MAX_ROOM)).all())
    {
        let Some(surveyed) = survey(me, terrain, velocity) else { return false };
        room = after(surveyed);
    }
    let body = &mut me.body;
    body.known.room = room;
    body.position += velocity.as_dvec3();
    body.velocity = settle(velocity * me.loadout.motion.plain_keep, effort);
    body.is_blocked = false;
    true
}

/// The room that the body has, if every block that it is over or about to be over is plain.
#[inline(never)]
fn survey(me: &Entity, terrain: &Terrain, velocity: Vec3) -> Option<[Vec2; 2]> {
    let (bounds, profile) = (me.body.bounds(), &me.loadout.motion);
    let is_weighed_down = profile.collides
        && profile.gravity > 0.0
        && !profile.stays_aloft
        && !me.effects.has(Effect::Levitation);
    let is_slow = velocity.abs().cmplt(Vec3::splat(MAX_ROOM)).all();
    if !is_weighed_down || !is_slow || bounds.min.y.floor() != bounds.min.y {
        return None;
    }
    let BlockRegion { min, max } = bounds.swept(velocity.as_dvec3()).blocks();
    let (mut relief, mut cursor) = (terrain.relief(min), terrain.idle_cursor());
    for z in min.z..max.z + 1 {
        for x in min.x..max.x + 1 {
            let mut at = |y| cursor.traits(IVec3::new(x, y, z));
            let is_plain = relief.at(IVec3::new(x, 0, z)).is_floor_at(min.y)
                || (min.y..max.y + 1).all(|y| !is_felt(at(y))) && is_plain_cube(at(min.y - 1));
            if !is_plain {
                return None;
            }
        }
    }
    let (behind, ahead) = (bounds.min - min.as_dvec3(), (max + 1).as_dvec3() - bounds.max);
    Some([behind.xz().as_vec2(), ahead.xz().as_vec2()])
}
