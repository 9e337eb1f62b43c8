//! Finds entities by place.
//!
//! The ground plane is cut into cells, each with a list of its entities from the newest id to the
//! oldest. A search visits cells in a fixed order, so what it sees first never depends on where
//! entities happen to be stored.

use std::ops::ControlFlow;

use glam::IVec2;
use rustc_hash::FxHashMap;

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
    pub const ORB: u64 = 1 << 61;
    /// Entities that push others aside.
    pub const PUSHING: u64 = 1 << 62;
}

/// Cells are 8 blocks wide.
const CELL_SHIFT: i32 = 3;
/// Regions are 8 cells wide.
const REGION_SHIFT: i32 = 3;
const REGION_SIDE: i32 = 1 << REGION_SHIFT;
const REGION_CELLS: usize = (REGION_SIDE * REGION_SIDE) as usize;
/// When an entity leaves a cell with more than this many, the cell's mask is left too wide.
const MAX_RECOUNT: usize = 16;
const NONE: u32 = u32::MAX;

/// The cell that holds a position.
#[inline]
pub(crate) fn cell_of(position: DVec3) -> IVec2 {
    IVec2::new(floor(position.x), floor(position.z)) >> CELL_SHIFT
}

#[derive(Clone, Copy, Debug)]
struct Cell {
    head: u32,
    /// At least the union of its entities' masks.
    mask: u64,
}

#[derive(Debug)]
struct Region {
    key: IVec2,
    population: u32,
    /// At least the union of its cells' masks.
    mask: u64,
    cells: [Cell; REGION_CELLS],
}

#[derive(Clone, Copy, Debug)]
struct Link {
    mask: u64,
    id: EntityId,
    next: u32,
    previous: u32,
    region: u32,
    cell: u32,
}

#[derive(Debug, Default)]
pub(super) struct Index {
    /// By the entity's slot.
    links: Vec<Link>,
    regions: Vec<Region>,
    vacant: Vec<u32>,
    by_key: FxHashMap<IVec2, u32>,
    /// At least the union of all masks.
    mask: u64,
}

impl Index {
    /// Files an entity in the next slot.
    pub fn push(&mut self, id: EntityId, mask: u64, cell: IVec2) {
        self.links.push(Link { mask, id, next: NONE, previous: NONE, region: 0, cell: 0 });
        self.link(self.links.len() as u32 - 1, cell);
    }

    /// Forgets the entity in the last slot.
    pub fn pop(&mut self) {
        self.unlink(self.links.len() as u32 - 1);
        self.links.pop();
    }

    /// Files an entity again after it moved or its mask changed.
    pub fn update(&mut self, slot: usize, mask: u64, cell: IVec2) {
        let link = self.links[slot];
        self.links[slot].mask = mask;
        let region = &self.regions[link.region as usize];
        if region.key == cell >> REGION_SHIFT && link.cell as usize == offset(cell) {
            self.widen(self.links[slot]);
        } else {
            self.unlink(slot as u32);
            self.link(slot as u32, cell);
        }
    }

    /// Follows two entities that traded slots.
    pub fn swap(&mut self, a: usize, b: usize) {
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
        self.regions[link.region as usize].population += 1;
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
            self.cell(link).mask = self.chain(head).fold(0, |mask, (_, link)| mask | link.mask);
        }
        let region = &mut self.regions[link.region as usize];
        region.population -= 1;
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
        self.regions[link.region as usize].mask |= link.mask;
        self.cell(link).mask |= link.mask;
    }

    fn cell(&mut self, link: Link) -> &mut Cell {
        &mut self.regions[link.region as usize].cells[link.cell as usize]
    }

    fn region_at(&mut self, key: IVec2) -> u32 {
        *self.by_key.entry(key).or_insert_with(|| {
            let region =
                Region { key, population: 0, mask: 0, cells: [Cell { head: NONE, mask: 0 }; _] };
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
    pub fn visit<T>(
        &self,
        min: IVec2,
        max: IVec2,
        mask: u64,
        mut visit: impl FnMut(usize) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        if self.mask & mask == 0 {
            return ControlFlow::Continue(());
        }
        let mut scan = |region: &Region| {
            if region.mask & mask == 0 {
                return ControlFlow::Continue(());
            }
            let corner = region.key << REGION_SHIFT;
            let from = (min - corner).max(IVec2::ZERO);
            let to = (max - corner).min(IVec2::splat(REGION_SIDE - 1)) + 1;
            for z in from.y..to.y {
                let row = (z * REGION_SIDE + from.x) as usize..(z * REGION_SIDE + to.x) as usize;
                for cell in region.cells[row].iter().filter(|cell| cell.mask & mask != 0) {
                    for (slot, _) in self.chain(cell.head).filter(|it| it.1.mask & mask != 0) {
                        visit(slot)?;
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
                None if key.y > last.y || first.x > last.x => break,
                None => {
                    let region = self.by_key.get(&key).map(|&at| &self.regions[at as usize]);
                    key = if key.x < last.x { key + IVec2::X } else { IVec2::new(first.x, key.y + 1) };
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

    /// As [`Index::visit`] for a few cells, leaving out the one that holds `slot`.
    #[inline]
    pub fn visit_other_cells(
        &self,
        slot: usize,
        min: IVec2,
        max: IVec2,
        mask: u64,
        mut visit: impl FnMut(usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let link = &self.links[slot];
        let home = &self.regions[link.region as usize];
        for z in min.y..max.y + 1 {
            for cell in (min.x..max.x + 1).map(|x| IVec2::new(x, z)) {
                let region = match cell >> REGION_SHIFT {
                    key if key != home.key => self.by_key.get(&key).map(|&at| &self.regions[at as usize]),
                    _ => Some(home).filter(|_| offset(cell) != link.cell as usize),
                };
                let head = region.map_or(NONE, |region| region.cells[offset(cell)].head);
                self.chain(head).filter(|it| it.1.mask & mask != 0).try_for_each(|it| visit(it.0))?;
            }
        }
        ControlFlow::Continue(())
    }

    /// The slots that follow `slot` in its own cell, going round to those before it.
    #[inline]
    pub fn cellmates(&self, slot: usize, mask: u64) -> impl Iterator<Item = usize> {
        let link = &self.links[slot];
        let head = self.regions[link.region as usize].cells[link.cell as usize].head;
        let mut next = link.next;
        std::iter::from_fn(move || loop {
            let mate = if next == NONE { head } else { next } as usize;
            let link = self.links.get(mate).filter(|_| mate != slot)?;
            next = link.next;
            if link.mask & mask != 0 {
                return Some(mate);
            }
        })
    }
}

/// A cell's position within its region.
#[inline]
fn offset(cell: IVec2) -> usize {
    let local = cell & (REGION_SIDE - 1);
    (local.y * REGION_SIDE + local.x) as usize
}
