//! The lie of the land. Under the open sky it tells bodies and routes all they need to know, without
//! reading any block.

use glam::IVec3;

use super::grid::cell;
use super::{BlockFlags, BlockState, BlockTraits, Layer, Terrain, column_of};

/// How slippery most blocks are.
pub(crate) const PLAIN_FRICTION: f32 = 0.6;
/// Plain cubes are counted this deep: a wall that no mob jumps, and the floor under it.
const MAX_DEPTH: usize = 3;

const FELT: BlockFlags = BlockFlags::COLLIDES
    .union(BlockFlags::FLUID)
    .union(BlockFlags::CLIMBABLE)
    .union(BlockFlags::HAZARD)
    .union(BlockFlags::ENTANGLES)
    .union(BlockFlags::BOUNCY)
    .union(BlockFlags::DOOR)
    .union(BlockFlags::PORTAL);

/// Whether a block is any different from air to a body in it.
#[inline]
pub(crate) fn is_felt(block: &BlockTraits) -> bool {
    block.is(FELT) || !has_plain_grip(block)
}

/// Whether a block is just like stone to a body on it.
#[inline]
pub(crate) fn is_plain_cube(block: &BlockTraits) -> bool {
    block.flags & (FELT | BlockFlags::FULL) == BlockFlags::COLLIDES | BlockFlags::FULL
        && has_plain_grip(block)
}

#[inline]
fn has_plain_grip(block: &BlockTraits) -> bool {
    block.friction == PLAIN_FRICTION && block.speed_percent == 100
}

/// What is known of the blocks above one point of the ground plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(4))] // So that two are compared in one step.
pub(crate) struct Relief {
    top: i16,
    solid_from: i16,
}

impl Relief {
    pub(super) const UNKNOWN: Self = Self { top: i16::MAX, solid_from: i16::MAX };

    /// Looks down from the block at height `from`, above which nothing is felt.
    #[inline]
    pub(super) fn survey<'a>(from: i32, bottom: i32, at: impl Fn(i32) -> &'a BlockTraits) -> Self {
        let top = (bottom..from + 1).rfind(|&y| is_felt(at(y))).map_or(bottom, |y| y + 1);
        let cubes = (bottom..top).rev().take(MAX_DEPTH).take_while(|&y| is_plain_cube(at(y)));
        Self { top: top as i16, solid_from: (top - cubes.count() as i32) as i16 }
    }

    /// Whether a change to the block at this height can change it.
    pub(super) fn depends_on(self, y: i32) -> bool {
        y >= self.top() - MAX_DEPTH as i32
    }

    /// No block from this height up is felt.
    #[inline]
    pub(crate) fn top(self) -> i32 {
        self.top.into()
    }

    /// Whether the block at this height is known to be a plain cube.
    #[inline]
    pub(crate) fn is_solid_at(self, y: i32) -> bool {
        i32::from(self.solid_from) <= y && y < self.top()
    }

    /// Whether feet at this height have a plain cube under them, and nothing above.
    #[inline]
    pub(crate) fn is_floor_at(self, y: i32) -> bool {
        y == self.top() && self.solid_from != self.top
    }
}

/// Reads the relief anywhere, and remembers the last column so that nearby reads are quick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ReliefCursor<'a> {
    terrain: &'a Terrain,
    /// Any x and z in the remembered column.
    anchor: [i32; 2],
    layer: &'a Layer<Relief>,
}

impl ReliefCursor<'_> {
    /// The relief over or under `pos`.
    #[inline(always)]
    pub(crate) fn at(&mut self, pos: IVec3) -> Relief {
        if ((pos.x ^ self.anchor[0]) | (pos.z ^ self.anchor[1])) as u32 >= 16 {
            std::hint::cold_path();
            *self = self.terrain.relief(pos);
        }
        self.layer[cell(pos)]
    }

    /// The relief at `pos` and the next points along x, z and both, if one column holds them all.
    #[inline(always)]
    pub(crate) fn square_at(&mut self, pos: IVec3) -> Option<[Relief; 4]> {
        let (first, at) = (self.at(pos), cell(pos));
        let rest = self.layer.get(at..at + 18).filter(|_| pos.x & 15 < 15)?;
        Some([first, rest[1], rest[16], rest[17]])
    }
}

impl Terrain {
    /// A reader of the relief around `pos`.
    #[inline]
    pub(crate) fn relief(&self, pos: IVec3) -> ReliefCursor<'_> {
        let column = self.columns.get(column_of(pos));
        let layer = column.map_or(&[Relief::UNKNOWN; 256], |column| &*column.relief);
        ReliefCursor { terrain: self, anchor: [pos.x, pos.z], layer }
    }

    /// The traits of the block at `pos`, or of air or stone if a body cannot tell it from those.
    #[inline]
    pub(crate) fn feel(&self, pos: IVec3) -> &'static BlockTraits {
        match self.relief(pos).at(pos) {
            relief if pos.y >= relief.top() => self.blocks.traits(BlockState::AIR),
            relief if relief.is_solid_at(pos.y) => self.blocks.traits(BlockState::STONE),
            _ => self.traits(pos),
        }
    }
}
