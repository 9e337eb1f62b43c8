//! Finds entities by place.
//!
//! The ground plane is cut into cells, each with a list of its entities from the newest id to the
//! oldest. This module keeps those lists; `search` goes through them.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use glam::IVec2;
use rustc_hash::FxHashMap;

use super::region::{Cell, NONE, REGION_SHIFT, Region, offset};
use super::throng::{MAX_LOOSE, Throng};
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

pub(super) const PLACES_PER_BLOCK: f64 = 16.0;
/// Cells are 128 places, or 8 blocks, wide.
pub(super) const CELL_SHIFT: i32 = 7;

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

/// A point's position on a Z-order curve, from the lowest 16 bits of each coordinate.
pub(crate) fn z_order(point: IVec2) -> u32 {
    let spread = |coordinate: i32| {
        let masks = [(8, 0x00ff_00ff), (4, 0x0f0f_0f0f), (2, 0x3333_3333), (1, 0x5555_5555)];
        masks.iter().fold(coordinate as u32 & 0xffff, |bits, (by, mask)| (bits | bits << by) & mask)
    };
    spread(point.x) | spread(point.y) << 1
}

/// An entity's entry in the index.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub(super) mask: u64,
    pub(super) id: EntityId,
    /// Here, a search of close neighbours can pass over most without touching their memory.
    pub(super) place: IVec2,
    pub(super) next: u32,
    previous: u32,
    pub(super) region: u32,
    pub(super) cell: u32,
}

impl Link {
    /// Takes note of a move, and returns whether that left the cell, so that it must be filed anew.
    #[inline]
    pub(crate) fn follow(&mut self, position: DVec3) -> bool {
        let place = place_of(position);
        let differing_bits = std::mem::replace(&mut self.place, place) ^ place;
        (differing_bits.x | differing_bits.y) >> CELL_SHIFT != 0
    }
}

/// A mask, unless it is a player's.
fn mob_mask(mask: u64) -> u64 {
    if mask & Class::PLAYER == 0 { mask } else { 0 }
}

#[derive(Debug, Default)]
pub(super) struct Index {
    /// By the entity's slot.
    pub(super) links: Vec<Link>,
    pub(super) regions: Vec<Region>,
    vacant: Vec<u32>,
    pub(super) by_key: FxHashMap<IVec2, u32>,
    /// At least the union of all masks.
    pub(super) mask: u64,
    /// The cells that are throngs, as region and cell.
    throngs: BTreeSet<(u32, u32)>,
    /// The tick, while mobs think and so nothing moves.
    pub(super) frozen_at: Option<Tick>,
    /// The columns of blocks that have gained their first entity or lost their last, in order.
    pub(super) column_news: Vec<(IVec2, bool)>,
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
        let region = &self.regions[link.region as usize];
        if region.key != cell >> REGION_SHIFT || link.cell as usize != offset(cell) {
            self.unlink(slot as u32);
            self.links[slot] = Link { mask, place, ..link };
            return self.link(slot as u32, cell);
        }
        self.links[slot] = Link { mask, place, ..link };
        if mask != link.mask {
            if let Some(throng) = &mut self.cell(link).throng {
                throng.remove(link.mask, link.id);
                throng.insert(mask, link.id, slot as u32);
            }
            self.widen(self.links[slot]);
        }
    }

    /// Ends the time in which nothing moves.
    pub(super) fn thaw(&mut self) {
        self.frozen_at = None;
        for &(region, cell) in &self.throngs {
            let cell = &mut self.regions[region as usize].cells[cell as usize];
            cell.throng.iter_mut().for_each(|throng| throng.thaw());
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
            if let Some(throng) = &mut self.cell(link).throng {
                throng.insert(link.mask, link.id, to as u32);
            }
        }
        self.links.pop();
    }

    fn link(&mut self, slot: u32, cell: IVec2) {
        let mut link = self.links[slot as usize];
        (link.region, link.cell) = (self.region_at(cell >> REGION_SHIFT), offset(cell) as u32);
        self.column_news.extend(self.regions[link.region as usize].count(link.cell, 1));
        let cell = self.cell(link);
        let (head, is_full) = (cell.head, cell.population > MAX_LOOSE && cell.throng.is_none());
        let newer = cell.throng.as_mut().and_then(|throng| {
            let newer = throng.next_newer(link.id);
            throng.insert(link.mask, link.id, slot);
            newer
        });
        (link.previous, link.next) = (NONE, newer.unwrap_or(head));
        while let Some(next) = self.links.get(link.next as usize).filter(|next| next.id > link.id) {
            (link.previous, link.next) = (link.next, next.next);
        }
        self.links[slot as usize] = link;
        self.splice(link, slot, slot);
        self.widen(link);
        if is_full {
            self.form_throng(link);
        }
    }

    #[cold]
    fn form_throng(&mut self, at: Link) {
        let (mut throng, head) = (Box::<Throng>::default(), self.cell(at).head);
        self.chain(head).for_each(|(slot, link)| throng.insert(link.mask, link.id, slot as u32));
        self.cell(at).throng = Some(throng);
        self.throngs.insert((at.region, at.cell));
    }

    fn unlink(&mut self, slot: u32) {
        let link = self.links[slot as usize];
        self.splice(link, link.next, link.previous);
        self.column_news.extend(self.regions[link.region as usize].count(link.cell, -1));
        let cell = self.cell(link);
        if cell.throng.take_if(|_| cell.population <= MAX_LOOSE).is_some() {
            self.throngs.remove(&(link.region, link.cell));
        }
        let add = |(all, mobs): (u64, u64), mask: u64| (all | mask, mobs | mob_mask(mask));
        let Cell { head, ref mut throng, .. } = *self.cell(link);
        let (mask, mob_mask) = match throng {
            Some(throng) => {
                throng.remove(link.mask, link.id);
                throng.masks().fold((0, 0), add)
            }
            None => self.chain(head).map(|(_, stayer)| stayer.mask).fold((0, 0), add),
        };
        let region = &mut self.regions[link.region as usize];
        region.narrow(link.cell, mask, mob_mask);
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
        self.regions[link.region as usize].widen(link.cell, link.mask, mob_mask(link.mask));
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
    pub(super) fn chain(&self, head: u32) -> impl Iterator<Item = (usize, &Link)> {
        let mut slot = head as usize;
        std::iter::from_fn(move || {
            let link = self.links.get(slot)?;
            Some((std::mem::replace(&mut slot, link.next as usize), link))
        })
    }
}
