//! Finding a block and walking to it.

use super::MAX_REACH;
use crate::prelude::*;

/// How far a search reaches when the pack gives no range, in blocks.
const BUILT_IN_RANGE: i32 = 8;
/// The fewest ticks between two of a goal's searches for blocks.
pub(crate) const BLOCK_SCAN_TICKS: u32 = 20;
/// From how many blocks away a mob steps into a liquid without a route.
const BANK_WIDTH: f32 = 2.5;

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

/// A mob's way into a liquid.
#[derive(Debug, State)]
pub struct Dip {
    pub(crate) block: IVec3,
    has_stepped_off: bool,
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

impl Material {
    /// Whether a block with these flags is of this material.
    pub(crate) fn fills(self, flags: BlockFlags) -> bool {
        flags.intersects(match self {
            Self::Any => BlockFlags::FLUID,
            Self::Air => BlockFlags::AIR,
            Self::Water => BlockFlags::WATER,
            Self::Lava => BlockFlags::LAVA,
        })
    }

    fn contact(self) -> Status {
        match self {
            Self::Any => Status::IN_WATER | Status::IN_LAVA,
            Self::Air => Status::empty(),
            Self::Water => Status::IN_WATER,
            Self::Lava => Status::IN_LAVA,
        }
    }
}

/// Ticks until the next search of a goal with this `search_count`.
pub(crate) fn search_delay(search_count: i32, cx: &MobCx<'_>) -> u32 {
    let period = 400_u32.checked_div(search_count.max(0) as u32).unwrap_or(0);
    cx.until_my_turn(period.clamp(BLOCK_SCAN_TICKS, 4 * BLOCK_SCAN_TICKS))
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
        choose_block(cx, BlockChoice::Nearest, self.extent(), wanted, accept)
    }

    /// How far it looks sideways, and up and down.
    pub(crate) fn extent(&self) -> (i32, i32) {
        (if self.search_range > 0 { self.search_range } else { BUILT_IN_RANGE }, self.search_height)
    }

    /// The nearest place in a liquid that the mob fits into, unless it is in that liquid.
    pub(crate) fn nearest_liquid(&self, liquid: Material, cx: &MobCx<'_>) -> Option<Dip> {
        let terrain = &cx.scene.terrain;
        cx.require_not(liquid.contact())?;
        let fits =
            |at| terrain.is_clear(Bounds::standing(floor_of(at), cx.me.body.size.min(Vec2::ONE)));
        let block =
            self.nearest(cx, |block| liquid.fills(terrain.blocks().traits(block).flags), fits)?;
        Some(Dip { block, has_stepped_off: false })
    }

    /// Keeps a goal running until the mob is in the liquid, or can get no nearer.
    pub(crate) fn enter(&self, liquid: Material, dip: &mut Dip, cx: &mut MobCx<'_>) -> Step {
        let middle = center_of(dip.block);
        let is_on_bank = !cx.me.is(liquid.contact())
            && !cx.nav.is_moving()
            && cx.me.is_within(self.goal_radius + BANK_WIDTH, middle);
        // A route may end on the bank, so the last step is taken without one, until all of the body is off it.
        if is_on_bank && !std::mem::replace(&mut dip.has_stepped_off, true) {
            let onward = (middle - cx.me.position()).with_y(0.0).normalize_or_zero();
            let point = middle + onward * f64::from(cx.me.body.size.x / 2.0);
            cx.nav.move_toward(point, self.speed_multiplier);
        }
        cx.until_there()
    }

    /// Sets off for a block.
    pub(crate) fn approach(&self, block: IVec3, cx: &mut MobCx<'_>) {
        cx.nav.go_to(floor_of(block), self.speed_multiplier, self.goal_radius);
    }
}

/// The middle of what a mob stands on when it is on a block.
pub(crate) fn top_of(block: IVec3, terrain: &Terrain) -> DVec3 {
    floor_of(block) + DVec3::Y * f64::from(terrain.traits(block).top_sixteenths) / 16.0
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
    let mut best = None;
    scan(cx, range, height, wanted, |place, distance| {
        let is_taken = accept(place);
        best = is_taken.then_some(place).or(best);
        is_taken.then_some(distance)
    });
    cx.found(best, || none_within(range, height))
}

/// As [`nearest_block`], or any of those blocks with equal odds.
#[inline]
pub(crate) fn choose_block(
    cx: &MobCx<'_>,
    choice: BlockChoice,
    (range, height): (i32, i32),
    wanted: impl Fn(BlockState) -> bool,
    mut accept: impl FnMut(IVec3) -> bool,
) -> Option<IVec3> {
    if choice == BlockChoice::Nearest {
        return nearest_block(cx, range, height, wanted, accept);
    }
    let (mut chosen, mut seen) = (None, 0);
    scan(cx, range, height, wanted, |place, _| {
        if accept(place) {
            seen += 1;
            chosen = (cx.rng.below(seen) == 0).then_some(place).or(chosen);
        }
        None
    });
    cx.found(chosen, || none_within(range, height))
}

fn none_within(range: i32, height: i32) -> String {
    format!("no block that suits it is within {range} blocks sideways and {height} up or down")
}

/// Calls `found` with each wanted block's place and squared distance. When that returns a squared
/// distance, only nearer blocks are sought from then on.
#[inline]
fn scan(
    cx: &MobCx<'_>,
    range: i32,
    height: i32,
    wanted: impl Fn(BlockState) -> bool,
    mut found: impl FnMut(IVec3, i32) -> Option<i32>,
) {
    let here = cx.me.block_position();
    let reach = IVec3::new(range, height, range).clamp(IVec3::ZERO, IVec3::splat(MAX_REACH));
    let (min, max) = (here - reach, here + reach);
    let mut limit = i32::MAX;
    // Most blocks are the same as the one before, so the last that was not wanted is remembered.
    let mut unwanted = None;
    for section in BlockRegion::between(min >> 4, max >> 4).positions() {
        let corner = section << 4;
        let (from, to) = (min.max(corner), max.min(corner + 15));
        let blocks = cx.scene.terrain.section_blocks(corner);
        let mut barren = None;
        for y in from.y..=to.y {
            let layer = blocks.layer(y);
            let is_too_far = here.clamp(from, to).with_y(y).distance_squared(here) >= limit;
            if is_too_far || barren.is_some_and(|it| std::ptr::eq(it, layer)) {
                continue;
            }
            barren = Some(layer);
            for z in from.z..=to.z {
                let row = &layer.as_chunks::<16>().0[(z & 15) as usize];
                if unwanted.is_some_and(|it| row.iter().fold(true, |all, &at| all & (at == it))) {
                    continue;
                }
                for x in from.x..=to.x {
                    let (place, block) = (IVec3::new(x, y, z), row[(x & 15) as usize]);
                    if unwanted == Some(block) || !wanted(block) {
                        unwanted = Some(block);
                        continue;
                    }
                    barren = None;
                    let distance = place.distance_squared(here);
                    if distance < limit {
                        limit = found(place, distance).unwrap_or(limit);
                    }
                }
            }
        }
    }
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
