//! Rays through blocks.

use glam::{DVec3, IVec3};

use super::{BlockBox, BlockFlags, BlockState, Terrain, column_of};

/// A ray ends unobstructed after this many blocks, far beyond any sight or projectile.
const MAX_RAY_BLOCKS: i64 = 4096;

/// Where a ray met a block.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct RayHit {
    /// The block's position.
    pub pos: IVec3,
    /// The block.
    pub state: BlockState,
    /// The point that was hit.
    pub point: DVec3,
    /// The outward direction of the face that was hit, or zero if the ray began inside the block.
    pub normal: IVec3,
    /// How far along the ray the point is, from 0 to 1.
    pub fraction: f64,
}

impl Terrain {
    /// Whether no collision shape lies between the two points.
    #[inline]
    pub fn line_of_sight(&self, from: DVec3, to: DVec3) -> bool {
        self.is_above_surface(from, to) || self.cast(from, to).is_none()
    }

    /// The first collision shape between the two points. A fence counts only within its own block.
    pub fn cast(&self, from: DVec3, to: DVec3) -> Option<RayHit> {
        self.cast_at(from, to, BlockFlags::COLLIDES)
    }

    /// The first block between the two points that has any of `flags`. One without a collision shape,
    /// such as water, counts as a whole cube.
    pub fn cast_at(&self, from: DVec3, to: DVec3, flags: BlockFlags) -> Option<RayHit> {
        let span = to - from;
        if !span.is_finite() {
            return None;
        }
        let mut pos = from.floor().as_ivec3();
        let crossings = |start: i32, end: f64| (i64::from(end.floor() as i32) - i64::from(start)).abs();
        let steps = crossings(pos.x, to.x) + crossings(pos.y, to.y) + crossings(pos.z, to.z);
        let is_forward = span.cmpgt(DVec3::ZERO);
        let step = IVec3::select(is_forward, IVec3::ONE, IVec3::NEG_ONE);
        let fraction_per_block = span.abs().recip();
        let within = from - from.floor();
        let first = DVec3::select(is_forward, 1.0 - within, within) * fraction_per_block;
        let mut next_crossing = DVec3::select(span.cmpeq(DVec3::ZERO), DVec3::INFINITY, first);

        let mut cursor = self.cursor(pos);
        for _ in 0..=steps.min(MAX_RAY_BLOCKS) {
            let state = cursor.block(pos);
            let traits = self.blocks.traits(state);
            if traits.is(flags) {
                let boxes = if traits.collides() { cursor.boxes_of(traits, pos) } else { &[BlockBox::CUBE] };
                let hits = boxes.iter().filter_map(|part| enter(part, from - pos.as_dvec3(), span));
                if let Some((fraction, normal)) = hits.min_by(|a, b| a.0.total_cmp(&b.0)) {
                    return Some(RayHit { pos, state, point: from + span * fraction, normal, fraction });
                }
            }
            if next_crossing.x <= next_crossing.y && next_crossing.x <= next_crossing.z {
                pos.x = pos.x.wrapping_add(step.x);
                next_crossing.x += fraction_per_block.x;
            } else if next_crossing.z <= next_crossing.y {
                pos.z = pos.z.wrapping_add(step.z);
                next_crossing.z += fraction_per_block.z;
            } else {
                pos.y = pos.y.wrapping_add(step.y);
                next_crossing.y += fraction_per_block.y;
            }
        }
        None
    }

    /// Whether a short ray stays above every block of the columns that it may cross.
    #[inline]
    fn is_above_surface(&self, from: DVec3, to: DVec3) -> bool {
        let low = from.min(to).floor().as_ivec3();
        let (first, last) = (column_of(low), column_of(from.max(to).floor().as_ivec3()));
        let is_clear = |x, z| self.columns.get(glam::IVec2::new(x, z)).is_some_and(|column| column.ceiling <= low.y);
        (last - first).max_element() <= 2 && (first.y..=last.y).all(|z| (first.x..=last.x).all(|x| is_clear(x, z)))
    }
}

/// The fraction of `span` at which a ray from `origin` enters `part`, and the normal of that face.
/// A ray that only leaves the box's surface does not hit it.
fn enter(part: &BlockBox, origin: DVec3, span: DVec3) -> Option<(f64, IVec3)> {
    let (mut entry, mut exit, mut normal) = (f64::NEG_INFINITY, f64::INFINITY, IVec3::ZERO);
    for axis in 0..3 {
        let (low, high) = (part.min[axis] - origin[axis], part.max[axis].min(1.0) - origin[axis]);
        if span[axis] == 0.0 {
            if low > 0.0 || high <= 0.0 {
                return None;
            }
            continue;
        }
        let (near, far, facing) = if span[axis] > 0.0 { (low, high, -1) } else { (high, low, 1) };
        if near / span[axis] > entry {
            (entry, normal) = (near / span[axis], IVec3::AXES[axis] * facing);
        }
        exit = exit.min(far / span[axis]);
    }
    let is_hit = entry <= exit && entry < 1.0 && exit > 0.0;
    is_hit.then_some(if entry < 0.0 { (0.0, IVec3::ZERO) } else { (entry, normal) })
}
