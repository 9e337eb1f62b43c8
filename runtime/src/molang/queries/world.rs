//! Queries about the time and the surroundings.

use std::f32::consts::TAU;

use crate::prelude::*;

/// The time as a share of the day: 0 at midnight, 0.5 at noon.
#[query]
#[inline]
pub fn time_of_day(cx: &FilterCx<'_>) -> f32 {
    ((cx.scene.env.time_of_day() + 6000) % 24_000) as f32 / 24_000.0
}

/// How many days have passed.
#[query]
#[inline]
pub fn day(cx: &FilterCx<'_>) -> f32 {
    (cx.scene.env.time / Environment::DAY_TICKS) as f32
}

/// How many ticks the world has run.
#[query]
#[inline]
pub fn time_stamp(cx: &FilterCx<'_>) -> f32 {
    cx.scene.env.age_ticks as f32
}

/// The length of a tick, in seconds.
#[query]
#[inline]
pub fn delta_time() -> f32 {
    1.0 / TICKS_PER_SECOND as f32
}

/// The moon's phase, from 0 (full) through 4 (new) to 7.
#[query]
#[inline]
pub fn moon_phase(cx: &FilterCx<'_>) -> f32 {
    cx.scene.env.moon_phase() as f32
}

/// How full the moon is, from 0 to 1.
#[query]
#[inline]
pub fn moon_brightness(cx: &FilterCx<'_>) -> f32 {
    cx.scene.env.moon_fullness()
}

/// Whether the block at an offset from its feet has any of the tags.
#[query]
#[inline]
pub fn relative_block_has_any_tag(
    cx: &FilterCx<'_>,
    this: &Entity,
    x: f32,
    y: f32,
    z: f32,
    tags: &[&str],
) -> bool {
    let block = relative_block(cx, this, Vec3::new(x, y, z));
    tags.iter().any(|tag| cx.scene.registry.blocks.has_tag(block, tag))
}

/// Whether the block at an offset from its feet has all of the tags.
#[query]
#[inline]
pub fn relative_block_has_all_tags(
    cx: &FilterCx<'_>,
    this: &Entity,
    x: f32,
    y: f32,
    z: f32,
    tags: &[&str],
) -> bool {
    let block = relative_block(cx, this, Vec3::new(x, y, z));
    tags.iter().all(|tag| cx.scene.registry.blocks.has_tag(block, tag))
}

/// Whether the block at a position within 32 blocks has any of the tags.
#[query]
#[inline]
pub fn block_has_any_tag(
    cx: &FilterCx<'_>,
    this: &Entity,
    x: f32,
    y: f32,
    z: f32,
    tags: &[&str],
) -> bool {
    let block = block_near(cx, this, Vec3::new(x, y, z).as_dvec3());
    tags.iter().any(|tag| cx.scene.registry.blocks.has_tag(block, tag))
}

/// Whether the block at a position within 32 blocks has all of the tags.
#[query]
#[inline]
pub fn block_has_all_tags(
    cx: &FilterCx<'_>,
    this: &Entity,
    x: f32,
    y: f32,
    z: f32,
    tags: &[&str],
) -> bool {
    let block = block_near(cx, this, Vec3::new(x, y, z).as_dvec3());
    tags.iter().all(|tag| cx.scene.registry.blocks.has_tag(block, tag))
}

/// Smooth noise between −1 and 1, the same in every world. Its values are not the game's.
#[query]
#[inline]
pub fn noise(x: f32, y: f32) -> f32 {
    let point = Vec2::new(x, y);
    let (cell, within) = (point.floor(), point - point.floor());
    let slope = |corner: Vec2| {
        let key = (cell + corner).as_ivec2().to_array().map(i32::cast_unsigned);
        let angle = Rng::new(u64::from(key[0]) << 32 | u64::from(key[1])).between(0.0, TAU);
        Vec2::from(libm::sincosf(angle)).dot(within - corner)
    };
    let ease = within * within * (3.0 - 2.0 * within);
    let row = |y| slope(Vec2::new(0.0, y)) * (1.0 - ease.x) + slope(Vec2::new(1.0, y)) * ease.x;
    row(0.0) * (1.0 - ease.y) + row(1.0) * ease.y
}

/// Blocks farther than this may not be loaded, and what is loaded must not affect results.
const MAX_BLOCK_OFFSET: f64 = 32.0;

fn relative_block(cx: &FilterCx<'_>, this: &Entity, offset: Vec3) -> BlockState {
    block_near(cx, this, this.position() + offset.as_dvec3())
}

fn block_near(cx: &FilterCx<'_>, this: &Entity, point: DVec3) -> BlockState {
    let is_near = (point - this.position()).abs().cmple(DVec3::splat(MAX_BLOCK_OFFSET)).all();
    if is_near { cx.scene.terrain.block(block_of(point)) } else { BlockState::AIR }
}
