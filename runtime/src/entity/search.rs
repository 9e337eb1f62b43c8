//! Going through the spatial index. Cells are visited in a fixed order, so what a search sees first
//! never depends on where entities happen to be stored.

use std::ops::ControlFlow;

use glam::IVec2;

use super::index::{CELL_SHIFT, Index, Link, PLACES_PER_BLOCK, cell_of, place_of};
use super::region::{Cell, NONE, REGION_SHIFT, Region, bits, offset};
use crate::prelude::*;

/// What a survey makes of an entity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    /// It stands in the wrong place.
    Missed,
    /// It is of no use, and others like it may be none either.
    Refused,
    Taken,
    /// It took it, and has no use for any that is more than this many blocks away.
    Narrowed(f32),
    /// It needs to see no more.
    Enough,
}

impl Verdict {
    #[inline]
    pub(crate) fn taken_if(is_taken: bool) -> Self {
        if is_taken { Self::Taken } else { Self::Refused }
    }
}

/// A search that says what it makes of each entity, and so can be spared most of a throng.
pub(super) struct Survey<'a, 'b> {
    pub(super) entities: &'a [Entity],
    /// Its middle, and how far it reaches along each axis, in places.
    pub(super) center: IVec2,
    pub(super) reach: i32,
    judge: &'b mut dyn FnMut(&'a Entity) -> Verdict,
}

impl Survey<'_, '_> {
    #[inline]
    pub(super) fn show(&mut self, slot: usize) -> ControlFlow<(), Verdict> {
        let verdict = (self.judge)(&self.entities[slot]);
        match verdict {
            Verdict::Enough => return ControlFlow::Break(()),
            Verdict::Narrowed(radius) => self.reach = self.reach.min(in_places(radius)),
            Verdict::Missed | Verdict::Refused | Verdict::Taken => {}
        }
        ControlFlow::Continue(verdict)
    }
}

/// At least as many places as lie between two points that are this far apart.
#[inline]
fn in_places(blocks: f32) -> i32 {
    (blocks * PLACES_PER_BLOCK as f32 + 1.0) as i32
}

impl Index {
    /// Visits the slots that have a bit of `mask`, in the cells from `min` to `max`.
    #[inline]
    pub(super) fn visit<T>(
        &self,
        min: IVec2,
        max: IVec2,
        mask: u64,
        mut visit: impl FnMut(usize) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        self.visit_cells(min, max, mask, |cell| self.visit_cell(cell, mask, &mut visit))
    }

    /// Shows `judge` the entities that have a bit of `mask`, in the cells within `radius`.
    pub(super) fn survey<'a>(
        &self,
        entities: &'a [Entity],
        center: DVec3,
        radius: f32,
        mask: u64,
        judge: &mut dyn FnMut(&'a Entity) -> Verdict,
    ) {
        let (min, max) = (cell_of(center - f64::from(radius)), cell_of(center + f64::from(radius)));
        let mut survey =
            Survey { entities, center: place_of(center), reach: in_places(radius), judge };
        _ = self.visit_cells(min, max, mask, |cell| match (&cell.throng, self.frozen_at) {
            (Some(throng), Some(now)) => throng.survey(mask, now, &mut survey),
            _ => self.visit_cell(cell, mask, &mut |slot| survey.show(slot).map_continue(drop)),
        });
    }

    #[inline]
    fn visit_cell<T>(
        &self,
        cell: &Cell,
        mask: u64,
        visit: &mut impl FnMut(usize) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        if let Some(throng) = &cell.throng {
            return visit_each(&mut throng.slots(mask), visit);
        }
        for (slot, link) in self.chain(cell.head) {
            if link.mask & mask != 0 {
                visit(slot)?;
            } else if cell.mob_mask & mask == 0 && !link.id.is_player() {
                // Players have the highest ids, so none comes after a mob.
                break;
            }
        }
        ControlFlow::Continue(())
    }

    /// Visits the cells from `min` to `max` that may hold a bit of `mask`.
    #[inline]
    fn visit_cells<T>(
        &self,
        min: IVec2,
        max: IVec2,
        mask: u64,
        mut visit: impl FnMut(&Cell) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        if self.mask & mask == 0 || min.cmpgt(max).any() {
            return ControlFlow::Continue(());
        }
        let mask = if mask & Class::ANY == 0 { mask } else { Class::ANY };
        let (first, last) = (min >> REGION_SHIFT, max >> REGION_SHIFT);
        let mut key = first;
        let mut listed = self.list_if_sparse(first, last).map(Vec::into_iter);
        loop {
            let region = match &mut listed {
                Some(listed) => match listed.next() {
                    Some(region) => Some(region),
                    None => break,
                },
                None if key.y > last.y => break,
                None => {
                    let region = self.by_key.get(&key).map(|&at| &self.regions[at as usize]);
                    key = if key.x < last.x {
                        key + IVec2::X
                    } else {
                        IVec2::new(first.x, key.y + 1)
                    };
                    region
                }
            };
            if let Some(region) = region {
                bits(region.cells_with(mask, min, max))
                    .try_for_each(|at| visit(&region.cells[at]))?;
            }
        }
        ControlFlow::Continue(())
    }

    /// The regions of a vast area, in the order of a sweep, when listing beats looking each up.
    #[inline]
    fn list_if_sparse(&self, first: IVec2, last: IVec2) -> Option<Vec<&Region>> {
        let span = last - first + 1;
        let area = i64::from(span.x) * i64::from(span.y);
        (area > self.regions.len() as i64 + 64).then(|| self.list(first, last))
    }

    #[cold]
    fn list(&self, first: IVec2, last: IVec2) -> Vec<&Region> {
        let inside = |key: IVec2| key.cmpge(first).all() && key.cmple(last).all();
        let occupied = self.regions.iter().filter(|it| it.population > 0 && inside(it.key));
        let mut regions: Vec<_> = occupied.collect();
        regions.sort_unstable_by_key(|region| (region.key.y, region.key.x));
        regions
    }

    /// Visits the others that have a bit of `mask` and stand within about `radius` of `slot`. In
    /// cells that hold more than `limit`, it checks only that many, from the next older entity on,
    /// and returns true.
    #[inline]
    pub(super) fn visit_around(
        &self,
        slot: usize,
        radius: f32,
        mask: u64,
        limit: u32,
        mut visit: impl FnMut(usize),
    ) -> bool {
        let own = &self.links[slot];
        let home = &self.regions[own.region as usize];
        let reach = in_places(radius);
        let square = Square { corner: own.place - reach, span: 2 * reach as u32 };
        let (min, max) = (square.corner >> CELL_SHIFT, (own.place + reach) >> CELL_SHIFT);
        let (mut at, mut is_limited) = (min, false);
        loop {
            let region = match at >> REGION_SHIFT {
                key if key == home.key => Some(home),
                key => self.by_key.get(&key).map(|&at| &self.regions[at as usize]),
            };
            match region.map(|region| &region.cells[offset(at)]) {
                Some(cell) if cell.population <= limit => {
                    for (other, link) in self.chain(cell.head) {
                        if square.holds(link) && other != slot && link.mask & mask != 0 {
                            visit(other);
                        }
                    }
                }
                Some(cell) => {
                    is_limited = true;
                    let is_home = at == own.place >> CELL_SHIFT;
                    let first = if is_home { own.next } else { cell.head };
                    let wrapped = if is_home { cell.head } else { NONE };
                    self.visit_some([first, wrapped], slot, square, (mask, limit), &mut visit);
                }
                None => {}
            }
            at = match [at.x < max.x, at.y < max.y] {
                [true, _] => at + IVec2::X,
                [false, true] => IVec2::new(min.x, at.y + 1),
                [false, false] => return is_limited,
            };
        }
    }

    /// Checks up to `limit` that have a bit of `mask`, along two lists and no farther than `end`.
    #[inline(never)]
    fn visit_some(
        &self,
        heads: [u32; 2],
        end: usize,
        square: Square,
        (mask, limit): (u64, u32),
        visit: &mut dyn FnMut(usize),
    ) {
        /// So many without the mask count as one, which bounds the walk through a heap of items.
        const MAX_RARITY: u32 = 16;
        let mut steps_left = limit * MAX_RARITY;
        for head in heads {
            for (other, link) in self.chain(head) {
                if other == end || steps_left == 0 {
                    return;
                }
                let is_wanted = link.mask & mask != 0;
                steps_left = steps_left.saturating_sub(if is_wanted { MAX_RARITY } else { 1 });
                if is_wanted && square.holds(link) {
                    visit(other);
                }
            }
        }
    }
}

/// Keeps the rare walk through a throng out of each search's own code.
#[cold]
fn visit_each<T>(
    mut slots: &mut dyn Iterator<Item = usize>,
    visit: &mut dyn FnMut(usize) -> ControlFlow<T>,
) -> ControlFlow<T> {
    (&mut slots).try_for_each(visit)
}

/// A square of the ground plane, in places.
#[derive(Clone, Copy)]
struct Square {
    corner: IVec2,
    span: u32,
}

impl Square {
    #[inline]
    fn holds(self, link: &Link) -> bool {
        let offset = link.place - self.corner;
        offset.x as u32 <= self.span && offset.y as u32 <= self.span
    }
}
