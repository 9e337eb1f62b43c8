//! Finds entities by place.
//!
//! The ground plane is cut into cells, each with a list of its entities from the newest id to the
//! oldest. A search visits cells in a fixed order, so what it sees first never depends on where
//! entities happen to be stored.

use std::ops::ControlFlow;

use glam::IVec2;
use rustc_hash::FxHashMap;

use super::region::{Cell, NONE, REGION_SHIFT, Region, bits, offset};
use crate::prelude::*;

/// Bits of a search mask, beside those of [`FamilyId::mask`]. A search visits the living entities
/// that have any bit of its mask.
pub enum Class {}

impl Class {
    /// Every entity.
    pub const ANY: u64 = 1 << 56;
    /// Mobs and players.
    pub const LIVING: u64 = 1 << 57;
    /// Players.
    pub const PLAYER: u64 = 1 << 58;
    /// Players with something in a hand.
    pub const HOLDING: u64 = 1 << 59;
    /// Dropped items.
    pub const ITEM: u64 = 1 << 60;
    /// Experience orbs.
    pub(crate) const ORB: u64 = 1 << 61;
    /// Entities that push others aside.
    pub(crate) const PUSHING: u64 = 1 << 62;
    /// Entities that sense vibrations.
    pub(crate) const LISTENING: u64 = 1 << 63;
}

const PLACES_PER_BLOCK: f64 = 16.0;
/// Cells are 128 places, or 8 blocks, wide.
const CELL_SHIFT: i32 = 7;
/// When an entity leaves a cell with more than this many, the cell's mask is left too wide.
const MAX_RECOUNT: usize = 16;
/// A position on the ground plane, in sixteenths of a block.
#[inline]
pub(super) fn place_of(position: DVec3) -> IVec2 {
    IVec2::new(floor(position.x * PLACES_PER_BLOCK), floor(position.z * PLACES_PER_BLOCK))
}

/// The cell that holds a position.
#[inline]
pub(super) fn cell_of(position: DVec3) -> IVec2 {
    place_of(position) >> CELL_SHIFT
}

/// An entity's entry in the index.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    mask: u64,
    id: EntityId,
    /// Here, a search of close neighbours can pass over most without touching their memory.
    place: IVec2,
    next: u32,
    previous: u32,
    region: u32,
    cell: u32,
}

impl Link {
    /// Takes note of a move, and returns whether that left the cell, so that it must be filed anew.
    #[inline]
    pub(crate) fn follow(&mut self, position: DVec3) -> bool {
        let place = place_of(position);
        let differing_bits = std::mem::replace(&mut self.place, place) ^ place;
        (differing_bits.x | differing_bits.y) >> CELL_SHIFT != 0
    }

    fn mob_mask(&self) -> u64 {
        if self.id.is_player() { 0 } else { self.mask }
    }
}

#[derive(Debug, Default)]
pub(super) struct Index {
    /// By the entity's slot.
    pub links: Vec<Link>,
    regions: Vec<Region>,
    vacant: Vec<u32>,
    by_key: FxHashMap<IVec2, u32>,
    /// At least the union of all masks.
    mask: u64,
    /// The columns of blocks that have gained their first entity or lost their last, in order.
    pub column_news: Vec<(IVec2, bool)>,
}

impl Index {
    /// Files an entity in the next slot.
    pub(super) fn push(&mut self, id: EntityId, mask: u64, place: IVec2) {
        self.links.push(Link { mask, id, place, next: NONE, previous: NONE, region: 0, cell: 0 });
        self.link(self.links.len() as u32 - 1, place >> CELL_SHIFT);
    }

    /// Forgets the entity in the last slot.
    pub(super) fn pop(&mut self) {
        self.unlink(self.links.len() as u32 - 1);
        self.links.pop();
    }

    /// Files an entity again after it moved or its mask changed.
    pub(super) fn update(&mut self, slot: usize, mask: u64, place: IVec2) {
        let (link, cell) = (self.links[slot], place >> CELL_SHIFT);
        self.links[slot] = Link { mask, place, ..link };
        let region = &self.regions[link.region as usize];
        if region.key == cell >> REGION_SHIFT && link.cell as usize == offset(cell) {
            self.widen(self.links[slot]);
        } else {
            self.unlink(slot as u32);
            self.link(slot as u32, cell);
        }
    }

    /// Whether a slot has this entry, and a search of its cell finds it.
    pub(super) fn holds(&self, slot: usize, id: EntityId, mask: u64, place: IVec2) -> bool {
        let (link, cell) = (self.links[slot], place >> CELL_SHIFT);
        let stop_at_it =
            |at| if at == slot { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        (link.id, link.mask, link.place) == (id, mask, place)
            && (mask == 0 || self.visit(cell, cell, mask, stop_at_it).is_break())
    }

    /// Follows two entities that traded slots.
    pub(super) fn swap(&mut self, a: usize, b: usize) {
        let spare = self.links.len();
        self.links.push(self.links[a]);
        for (from, to) in [(a, spare), (b, a), (spare, b)] {
            let link = self.links[from];
            self.links[to] = link;
            self.splice(link, to as u32, to as u32);
        }
        self.links.pop();
    }

    fn link(&mut self, slot: u32, cell: IVec2) {
        let mut link = self.links[slot as usize];
        (link.region, link.cell) = (self.region_at(cell >> REGION_SHIFT), offset(cell) as u32);
        self.column_news.extend(self.regions[link.region as usize].count(link.cell, 1));
        (link.previous, link.next) = (NONE, self.cell(link).head);
        while let Some(next) = self.links.get(link.next as usize).filter(|next| next.id > link.id) {
            (link.previous, link.next) = (link.next, next.next);
        }
        self.links[slot as usize] = link;
        self.splice(link, slot, slot);
        self.widen(link);
    }

    fn unlink(&mut self, slot: u32) {
        let link = self.links[slot as usize];
        self.splice(link, link.next, link.previous);
        let head = self.cell(link).head;
        if self.chain(head).nth(MAX_RECOUNT).is_none() {
            let (mut mask, mut mob_mask) = (0, 0);
            for (_, stayer) in self.chain(head) {
                mask |= stayer.mask;
                mob_mask |= stayer.mob_mask();
            }
            self.regions[link.region as usize].narrow(link.cell, mask, mob_mask);
        }
        let region = &mut self.regions[link.region as usize];
        self.column_news.extend(region.count(link.cell, -1));
        if region.population == 0 {
            self.by_key.remove(&region.key);
            self.vacant.push(link.region);
        }
    }

    /// Points the neighbours of `link` elsewhere.
    fn splice(&mut self, link: Link, after_previous: u32, before_next: u32) {
        match self.links.get_mut(link.previous as usize) {
            Some(previous) => previous.next = after_previous,
            None => self.cell(link).head = after_previous,
        }
        if let Some(next) = self.links.get_mut(link.next as usize) {
            next.previous = before_next;
        }
    }

    fn widen(&mut self, link: Link) {
        self.mask |= link.mask;
        self.regions[link.region as usize].widen(link.cell, link.mask, link.mob_mask());
    }

    fn cell(&mut self, link: Link) -> &mut Cell {
        &mut self.regions[link.region as usize].cells[link.cell as usize]
    }

    fn region_at(&mut self, key: IVec2) -> u32 {
        *self.by_key.entry(key).or_insert_with(|| {
            let region = Region::new(key);
            if let Some(vacant) = self.vacant.pop() {
                self.regions[vacant as usize] = region;
                return vacant;
            }
            self.regions.push(region);
            self.regions.len() as u32 - 1
        })
    }

    #[inline]
    fn chain(&self, head: u32) -> impl Iterator<Item = (usize, &Link)> {
        let mut slot = head as usize;
        std::iter::from_fn(move || {
            let link = self.links.get(slot)?;
            Some((std::mem::replace(&mut slot, link.next as usize), link))
        })
    }

    /// Visits the slots that have a bit of `mask`, in the cells from `min` to `max`.
    #[inline]
    pub(super) fn visit<T>(
        &self,
        min: IVec2,
        max: IVec2,
        mask: u64,
        mut visit: impl FnMut(usize) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        if self.mask & mask == 0 || min.cmpgt(max).any() {
            return ControlFlow::Continue(());
        }
        let mask = if mask & Class::ANY == 0 { mask } else { Class::ANY };
        let mut scan = |region: &Region| {
            for cell in bits(region.cells_with(mask, min, max)).map(|at| &region.cells[at]) {
                for (slot, link) in self.chain(cell.head) {
                    if link.mask & mask != 0 {
                        visit(slot)?;
                    } else if cell.mob_mask & mask == 0 && !link.id.is_player() {
                        // Players have the highest ids, so none comes after a mob.
                        break;
                    }
                }
            }
            ControlFlow::Continue(())
        };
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
                scan(region)?;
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

    /// Checks up to `limit` others that have a bit of `mask`: those after `slot` in its own cell,
    /// those before it, and then those in the other cells within `radius`. Visits those that are
    /// about that near, and returns whether the limit was reached.
    #[inline]
    pub(super) fn visit_around(
        &self,
        slot: usize,
        radius: f32,
        mask: u64,
        limit: usize,
        visit: impl FnMut(usize),
    ) -> bool {
        let (links, own) = (&*self.links, &self.links[slot]);
        let home = &self.regions[own.region as usize];
        let reach = floor(f64::from(radius) * PLACES_PER_BLOCK) + 1;
        let (corner, span) = (own.place - reach, 2 * reach as u32);
        let mut sweep = Sweep { links, mask, corner, span, left: limit, visit };
        sweep.along(own.next, NONE);
        sweep.along(home.cells[own.cell as usize].head, slot as u32);
        let (min, max) = (corner >> CELL_SHIFT, (own.place + reach) >> CELL_SHIFT);
        let (own_cell, mut cell) = (own.place >> CELL_SHIFT, min);
        while min != max && cell.y <= max.y {
            if cell != own_cell {
                let region = match cell >> REGION_SHIFT {
                    key if key == home.key => Some(home),
                    key => self.by_key.get(&key).map(|&at| &self.regions[at as usize]),
                };
                sweep.along(region.map_or(NONE, |region| region.cells[offset(cell)].head), NONE);
            }
            cell = if cell.x < max.x { cell + IVec2::X } else { IVec2::new(min.x, cell.y + 1) };
        }
        sweep.left == 0
    }
}

/// The state of [`Index::visit_around`].
struct Sweep<'a, F> {
    links: &'a [Link],
    mask: u64,
    /// The square to visit, in places.
    corner: IVec2,
    span: u32,
    /// How many more may be checked.
    left: usize,
    visit: F,
}

impl<F: FnMut(usize)> Sweep<'_, F> {
    #[inline(always)]
    fn along(&mut self, mut next: u32, end: u32) {
        while next != end && self.left > 0 {
            let link = &self.links[next as usize];
            if link.mask & self.mask != 0 {
                self.left -= 1;
                let offset = link.place - self.corner;
                if offset.x as u32 <= self.span && offset.y as u32 <= self.span {
                    (self.visit)(next as usize);
                }
            }
            next = link.next;
        }
    }
}
