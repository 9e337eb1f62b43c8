//! A square of 8 × 8 cells of the spatial index. A set of its cells fits in one word.

use glam::IVec2;

use super::throng::Throng;

/// Regions are 8 cells wide.
pub(super) const REGION_SHIFT: i32 = 3;
const SIDE: i32 = 1 << REGION_SHIFT;
/// The slot that ends a list.
pub(super) const NONE: u32 = u32::MAX;

#[derive(Debug)]
pub(super) struct Cell {
    pub(super) head: u32,
    pub(super) population: u32,
    pub(super) throng: Option<Box<Throng>>,
    /// At least the union of the masks of its entities other than players.
    pub(super) mob_mask: u64,
    /// The same, with players.
    mask: u64,
}

#[derive(Debug)]
pub(super) struct Region {
    pub(super) key: IVec2,
    pub(super) population: u32,
    /// At least the union of its cells' masks.
    mask: u64,
    pub(super) cells: [Cell; 64],
    /// For each bit of a mask, the cells that have it.
    by_bit: [u64; 64],
    /// For each column of blocks, which is 2 × 2 cells, how many entities it holds.
    columns: [u32; 16],
}

impl Region {
    pub(super) fn new(key: IVec2) -> Self {
        let cells =
            [const { Cell { head: NONE, population: 0, throng: None, mob_mask: 0, mask: 0 } }; _];
        Self { key, population: 0, mask: 0, cells, by_bit: [0; _], columns: [0; _] }
    }

    /// The place in the world of one of its cells.
    fn cell_at(&self, cell: u32) -> IVec2 {
        (self.key << REGION_SHIFT)
            + IVec2::new(cell as i32 & (SIDE - 1), cell as i32 >> REGION_SHIFT)
    }

    /// Counts an entity in or out of a cell. If that leaves its column newly occupied or vacant,
    /// returns the column and whether it is occupied.
    pub(super) fn count(&mut self, cell: u32, change: i32) -> Option<(IVec2, bool)> {
        let column: IVec2 = self.cell_at(cell) >> 1;
        let count = &mut self.columns[((column.y & 3) << 2 | column.x & 3) as usize];
        let was_occupied = *count > 0;
        *count = count.wrapping_add_signed(change);
        for population in [&mut self.population, &mut self.cells[cell as usize].population] {
            *population = population.wrapping_add_signed(change);
        }
        (was_occupied != (*count > 0)).then_some((column, !was_occupied))
    }

    /// Adds to a cell's masks.
    pub(super) fn widen(&mut self, cell: u32, mask: u64, mob_mask: u64) {
        let known = &mut self.cells[cell as usize];
        bits(mask & !known.mask).for_each(|bit| self.by_bit[bit] |= 1 << cell);
        known.mask |= mask;
        known.mob_mask |= mob_mask;
        self.mask |= mask;
    }

    /// Cuts a cell's masks down to these.
    pub(super) fn narrow(&mut self, cell: u32, mask: u64, mob_mask: u64) {
        let known = &mut self.cells[cell as usize];
        bits(known.mask & !mask).for_each(|bit| self.by_bit[bit] &= !(1 << cell));
        known.mask &= mask;
        known.mob_mask &= mob_mask;
    }

    /// Its cells that have a bit of `mask` and lie from `min` to `max`, which must overlap it.
    #[inline]
    pub(super) fn cells_with(&self, mask: u64, min: IVec2, max: IVec2) -> u64 {
        const FIRST_OF_EACH_ROW: u64 = 0x0101_0101_0101_0101;
        let corner = self.key << REGION_SHIFT;
        let before = (min - corner).max(IVec2::ZERO);
        let after = (corner + (SIDE - 1) - max).max(IVec2::ZERO);
        let row = u8::MAX << before.x & u8::MAX >> after.x;
        let rows = u64::MAX << (before.y * SIDE) & u64::MAX >> (after.y * SIDE);
        let cells = bits(mask & self.mask).fold(0, |cells, bit| cells | self.by_bit[bit]);
        cells & rows & (u64::from(row) * FIRST_OF_EACH_ROW)
    }
}

/// A cell's position within its region.
#[inline]
pub(super) fn offset(cell: IVec2) -> usize {
    let local = cell & (SIDE - 1);
    (local.y * SIDE + local.x) as usize
}

/// The positions of the bits that are set, from the lowest.
#[inline]
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = std::num::NonZeroU64::new(set)?.trailing_zeros();
        set &= set - 1;
        Some(lowest as usize)
    })
}
