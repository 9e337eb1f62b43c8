//! Points, the blocks and columns that hold them, and boxes of blocks.

use glam::{DVec3, IVec2, IVec3, Vec3Swizzles};

/// Entities stay within this many blocks of the origin along each axis.
pub const WORLD_LIMIT: f64 = 30_000_000.0;

/// Whether a point is within [`WORLD_LIMIT`]. One that is not a number is not.
#[inline]
pub(crate) fn is_in_world(point: DVec3) -> bool {
    point.abs().cmple(DVec3::splat(WORLD_LIMIT)).all()
}

/// `value.floor() as i32`, in half the instructions.
#[inline]
pub(crate) fn floor(value: f64) -> i32 {
    /// A whole number that is added to this ends up in the low bits of the sum.
    const SHIFTER: f64 = (3_u64 << 51) as f64;
    (value.clamp(i32::MIN.into(), i32::MAX.into()).floor() + SHIFTER).to_bits() as i32
}

/// The block that holds `point`.
#[inline]
pub fn block_of(point: DVec3) -> IVec3 {
    IVec3::new(floor(point.x), floor(point.y), floor(point.z))
}

/// The block that bears feet at this point, also if it is a little lower than a cube, as mud is.
#[inline]
pub(crate) fn block_under(feet: DVec3) -> IVec3 {
    block_of(feet - DVec3::Y * 0.1)
}

/// The middle of a block.
#[inline]
pub fn center_of(block: IVec3) -> DVec3 {
    block.as_dvec3() + 0.5
}

/// The middle of a block's bottom face, where feet stand.
#[inline]
pub fn floor_of(block: IVec3) -> DVec3 {
    block.as_dvec3() + DVec3::new(0.5, 0.0, 0.5)
}

/// The column of 16 × 16 blocks, or chunk, that holds `pos`.
#[inline]
pub fn column_of(pos: IVec3) -> IVec2 {
    pos.xz() >> 4
}

/// A box of blocks, including both corners.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BlockRegion {
    /// The lowest corner.
    pub min: IVec3,
    /// The highest corner.
    pub max: IVec3,
}

impl BlockRegion {
    /// The box that has these two opposite corners.
    pub fn between(a: IVec3, b: IVec3) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    /// Whether the two boxes share a block.
    #[inline]
    pub fn overlaps(&self, other: &Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    /// Each position in the box, layer by layer from the bottom.
    #[inline]
    pub fn positions(self) -> impl Iterator<Item = IVec3> {
        let Self { min, max } = self;
        std::iter::successors(min.cmple(max).all().then_some(min), move |&at| {
            if at.x < max.x {
                Some(at + IVec3::X)
            } else if at.z < max.z {
                Some(IVec3::new(min.x, at.y, at.z + 1))
            } else {
                (at.y < max.y).then(|| min.with_y(at.y + 1))
            }
        })
    }
}
