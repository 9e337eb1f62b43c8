//! What a body touches.

use super::collision::Sweep;
use crate::prelude::*;

/// The flags that say where a body is.
pub(super) const CONTACTS: Status = Status::ON_GROUND
    .union(Status::IN_WATER)
    .union(Status::IN_LAVA)
    .union(Status::EYES_IN_WATER)
    .union(Status::IN_WALL)
    .union(Status::ON_HAZARD)
    .union(Status::ON_LADDER)
    .union(Status::CLIMBING);

/// How fast a current speeds up what is in it, in blocks per tick squared.
const CURRENT: f32 = 0.014;

/// Sets the flags for the blocks that an entity is in, and for whether it stands on one.
pub(crate) fn sense(me: &mut Entity, terrain: &Terrain, is_on_ground: bool) {
    let (position, BlockRegion { min, max }) = (me.position(), me.body.bounds().blocks());
    let (mut relief, mut cursor) = (terrain.relief(min), terrain.idle_cursor());
    let mut touched = BlockFlags::empty();
    for z in min.z..max.z + 1 {
        for x in min.x..max.x + 1 {
            for y in min.y..relief.at(IVec3::new(x, 0, z)).top().min(max.y + 1) {
                let at = IVec3::new(x, y, z);
                let flags = cursor.traits(at).flags;
                let is_over_fluid = flags.intersects(BlockFlags::FLUID)
                    && f64::from(y) + cursor.fluid_height(at) <= position.y;
                touched |= if is_over_fluid { flags - BlockFlags::FLUID } else { flags };
            }
        }
    }
    let mut status = Status::empty();
    status.set(Status::ON_GROUND, is_on_ground);
    status.set(Status::IN_WATER, touched.contains(BlockFlags::WATER));
    status.set(Status::IN_LAVA, touched.contains(BlockFlags::LAVA));
    let is_on_heat = is_on_ground && terrain.feel(block_under(position)).is(BlockFlags::HOT);
    status.set(
        Status::ON_HAZARD,
        is_on_heat || touched.intersects(BlockFlags::HAZARD - BlockFlags::LAVA),
    );
    if touched.intersects(BlockFlags::WATER | BlockFlags::OPAQUE) {
        let (eyes, at) = (me.eyes(), block_of(me.eyes()));
        let traits = cursor.traits(at);
        status.set(Status::IN_WALL, traits.is(BlockFlags::OPAQUE) && me.loadout.motion.collides);
        status.set(
            Status::EYES_IN_WATER,
            traits.is(BlockFlags::WATER) && eyes.y < f64::from(at.y) + cursor.fluid_height(at),
        );
    }
    if touched.contains(BlockFlags::CLIMBABLE) {
        status.set(Status::ON_LADDER, cursor.traits(block_of(position)).is(BlockFlags::CLIMBABLE));
    }
    me.status = (me.status - CONTACTS) | status;
}

/// Senses for an entity that its host or its vehicle moves.
pub(super) fn be_carried(me: &mut Entity, terrain: &Terrain) {
    const REACH: f64 = -0.05;
    (me.body.velocity, me.body.is_blocked, me.body.jump_rest_ticks) = (Vec3::ZERO, false, 0);
    let is_borne =
        Sweep::new(terrain, me.body.bounds(), BlockFlags::empty()).along::<1>(REACH) != REACH;
    sense(me, terrain, is_borne && !me.is(Status::RIDING));
}

/// The push of the water in a block, which runs toward where it is shallower.
pub(super) fn current(terrain: &Terrain, at: IVec3) -> Vec3 {
    let mut cursor = terrain.cursor(at);
    let here = cursor.traits(at);
    let slope = |side: IVec3| {
        let beside = cursor.traits(at + side);
        let is_flowing = here.is(BlockFlags::WATER) && beside.is(BlockFlags::WATER);
        side * if is_flowing {
            i32::from(here.fluid_ninths) - i32::from(beside.fluid_ninths)
        } else {
            0
        }
    };
    let flow: IVec3 = [IVec3::X, IVec3::NEG_X, IVec3::Z, IVec3::NEG_Z].into_iter().map(slope).sum();
    flow.as_vec3().normalize_or_zero() * CURRENT
}

/// The way out for an entity whose middle is inside a solid block.
pub(super) fn way_out(me: &Entity, terrain: &Terrain) -> Option<Vec3> {
    let (center, at) = (me.center(), block_of(me.center()));
    let is_solid = |at| terrain.traits(at).is(BlockFlags::FULL);
    if !is_solid(at) {
        return None;
    }
    let distance = |side: &IVec3| center.distance_squared(center_of(at + *side));
    let sides = [IVec3::Y, IVec3::X, IVec3::NEG_X, IVec3::Z, IVec3::NEG_Z].into_iter();
    let nearest = sides
        .filter(|&side| !is_solid(at + side))
        .min_by(|a, b| distance(a).total_cmp(&distance(b)));
    Some(nearest.unwrap_or(IVec3::Y).as_vec3())
}
