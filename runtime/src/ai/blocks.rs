//! Finding a block and walking to it.

use super::MAX_REACH;
use crate::prelude::*;

/// How far a search reaches when the pack gives no range, in blocks.
const BUILT_IN_RANGE: i32 = 8;

/// Where a mob looks for a block, and how it walks there.
#[derive(Debug, Json)]
pub struct BlockSearch {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// How far it looks sideways, in blocks; 0 means the built-in 8.
    pub search_range: i32,
    /// How far it looks up and down, in blocks.
    #[json(default = 1)]
    pub search_height: i32,
    /// How near counts as arrived, in blocks.
    #[json(default = 0.5)]
    pub goal_radius: f32,
}

/// What fills a block that is not solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json)]
pub enum Material {
    /// Any liquid.
    Any,
    /// Nothing.
    Air,
    /// Water.
    Water,
    /// Lava.
    Lava,
}

/// Which of several matching blocks is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json)]
pub enum BlockChoice {
    /// The closest.
    Nearest,
    /// Any, with equal odds.
    Random,
}

impl BlockSearch {
    /// The nearest block that is `wanted` and whose place `accept` takes.
    #[inline]
    pub(crate) fn nearest(
        &self,
        cx: &MobCx<'_>,
        wanted: impl Fn(BlockState) -> bool,
        accept: impl FnMut(IVec3) -> bool,
    ) -> Option<IVec3> {
        let range = if self.search_range > 0 { self.search_range } else { BUILT_IN_RANGE };
        nearest_block(cx, range, self.search_height, wanted, accept)
    }

    /// Sets off for a block.
    pub(crate) fn approach(&self, block: IVec3, cx: &mut MobCx<'_>) {
        cx.nav.go_to(floor_of(block), self.speed_multiplier, self.goal_radius);
    }
}

/// The middle of a block's bottom face.
pub(crate) fn floor_of(block: IVec3) -> DVec3 {
    block.as_dvec3() + DVec3::new(0.5, 0.0, 0.5)
}

/// The nearest block, at most `range` to the side of a mob's feet and `height` above or below,
/// that is `wanted` and whose place `accept` takes.
#[inline]
pub(crate) fn nearest_block(
    cx: &MobCx<'_>,
    range: i32,
    height: i32,
    wanted: impl Fn(BlockState) -> bool,
    mut accept: impl FnMut(IVec3) -> bool,
) -> Option<IVec3> {
    let here = cx.me.block_position();
    let reach = IVec3::new(range, height, range).clamp(IVec3::ZERO, IVec3::splat(MAX_REACH));
    let (min, max) = (here - reach, here + reach);
    let (mut best, mut limit) = (None, i32::MAX);
    for section in BlockRegion::between(min >> 4, max >> 4).positions() {
        let corner = section << 4;
        let (from, to) = (min.max(corner), max.min(corner + 15));
        let blocks = cx.scene.terrain.section_blocks(corner);
        for y in from.y..=to.y {
            // Counting, unlike stopping at the first, lets a simple test run on many blocks at once.
            if blocks.layer(y).iter().map(|&it| u16::from(wanted(it))).sum::<u16>() == 0 {
                continue;
            }
            for place in BlockRegion::between(from.with_y(y), to.with_y(y)).positions() {
                let distance = place.distance_squared(here);
                if distance < limit && wanted(blocks.get(place)) && accept(place) {
                    (best, limit) = (Some(place), distance);
                }
            }
        }
    }
    best
}

/// A random block at these offsets from a mob's feet.
pub(crate) fn block_beside(cx: &MobCx<'_>, sideways: IntRange, upward: IntRange) -> IVec3 {
    let offset =
        IVec3::new(sideways.sample(cx.rng), upward.sample(cx.rng), sideways.sample(cx.rng));
    cx.me.block_position() + offset.clamp(IVec3::splat(-MAX_REACH), IVec3::splat(MAX_REACH))
}

/// Whether the game rules let a goal change blocks.
#[inline]
pub(crate) fn may_grief(cx: &MobCx<'_>, affected_by_rule: bool) -> bool {
    !affected_by_rule || cx.scene.env.allows(GameRules::MOB_GRIEFING)
}
