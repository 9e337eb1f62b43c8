//! Tests of what an entity is doing, and what it touches.

use super::place::is_rained_on;
use crate::prelude::*;

/// Whether the subject stands on a block.
#[filter]
#[inline]
pub fn on_ground(entity: &Entity) -> bool {
    entity.is(Status::ON_GROUND)
}

/// Whether the subject touches water.
#[filter]
#[inline]
pub fn in_water(entity: &Entity) -> bool {
    entity.is(Status::IN_WATER)
}

/// Whether the subject touches lava.
#[filter]
#[inline]
pub fn in_lava(entity: &Entity) -> bool {
    entity.is(Status::IN_LAVA)
}

/// Whether the subject's eyes are under water.
#[filter]
#[inline]
pub fn is_underwater(entity: &Entity) -> bool {
    entity.is(Status::EYES_IN_WATER)
}

/// Whether the subject touches water or is rained on.
#[filter]
#[inline]
pub fn in_water_or_rain(cx: &FilterCx<'_>, entity: &Entity) -> bool {
    in_water(entity) || is_rained_on(cx, entity.block_position())
}

/// Whether the subject is wet from water or rain.
#[filter]
#[inline]
pub fn in_contact_with_water(cx: &FilterCx<'_>, entity: &Entity) -> bool {
    in_water_or_rain(cx, entity)
}

/// Whether the subject touches a ladder or a vine.
#[filter]
#[inline]
pub fn on_ladder(entity: &Entity) -> bool {
    entity.is(Status::ON_LADDER)
}

/// Whether the subject is climbing.
#[filter]
#[inline]
pub fn is_climbing(entity: &Entity) -> bool {
    entity.is(Status::CLIMBING)
}

/// Whether the subject stands on magma or a lit campfire.
#[filter]
#[inline]
pub fn on_hot_block(cx: &FilterCx<'_>, entity: &Entity) -> bool {
    on_ground(entity) && cx.scene.terrain.traits(block_under(entity.position())).is(BlockFlags::HOT)
}

/// Whether the subject is moving sideways, or is rising or falling off the ground.
#[filter]
#[inline]
pub fn is_moving(entity: &Entity) -> bool {
    let velocity = entity.body.velocity;
    let vertical = if on_ground(entity) { 0.0 } else { velocity.y };
    velocity.with_y(vertical).length_squared() > STILL_SPEED * STILL_SPEED
}

/// Blocks per tick below which an entity counts as still.
const STILL_SPEED: f32 = 0.003;

/// Whether the subject cannot move by itself: it is dead, asleep, or no player and without goals.
#[filter]
#[inline]
pub fn is_immobile(entity: &Entity) -> bool {
    let is_mindless = !entity.is(Status::PLAYER) && entity.loadout.goals().len() == 0;
    is_mindless || entity.is(Status::SLEEPING) || !entity.is(Status::ALIVE)
}

/// Whether the subject is following a path.
#[filter]
#[inline]
pub fn is_navigating(entity: &Entity) -> bool {
    entity.activity.intersects(Activity::NAVIGATING | Activity::VAULTING)
}

/// Whether the subject is running `behavior.panic`.
#[filter]
#[inline]
pub fn is_panicking(entity: &Entity) -> bool {
    entity.activity.contains(Activity::PANICKING)
}

/// Whether the subject is running away from another entity.
#[filter]
#[inline]
pub fn is_avoiding_mobs(entity: &Entity) -> bool {
    entity.activity.contains(Activity::AVOIDING_MOBS)
}

/// Whether the subject follows another in a caravan.
#[filter]
#[inline]
pub fn in_caravan(entity: &Entity) -> bool {
    entity.activity.contains(Activity::IN_CARAVAN)
}

/// Whether the subject is sitting.
#[filter]
#[inline]
pub fn is_sitting(entity: &Entity) -> bool {
    entity.is(Status::SITTING | Status::LOUNGING)
}

/// Whether the subject is asleep.
#[filter]
#[inline]
pub fn is_sleeping(entity: &Entity) -> bool {
    entity.is(Status::SLEEPING)
}

/// Whether the subject is not invisible.
#[filter]
#[inline]
pub fn is_visible(entity: &Entity) -> bool {
    !entity.is(Status::INVISIBLE)
}

/// Where the subject faces, in degrees from -180 up to 180. South is 0 and west is 90.
#[filter]
#[inline]
pub fn y_rotation(entity: &Entity) -> f32 {
    let turns = libm::floorf((entity.body.yaw + 180.0) / 360.0);
    entity.body.yaw - turns * 360.0
}

/// Whether this many seconds have passed since the subject was created or last hurt.
#[filter]
#[inline]
pub fn inactivity_timer(cx: &FilterCx<'_>, entity: &Entity, value: i32) -> bool {
    entity.undisturbed_ticks(cx.scene.now()) >= ticks(value as f32)
}
