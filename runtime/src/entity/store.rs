//! Where entities are kept. Their order is only for speed; nothing may depend on it.

use std::hash::BuildHasher;
use std::ops::ControlFlow;

use hashbrown::HashTable;

use super::index::{Index, Link, cell_of, place_of};
use super::rolls::Rolls;
use super::search::Verdict;
use crate::prelude::*;

/// Every entity of a simulation.
#[derive(Debug, Default)]
pub struct Entities {
    list: Vec<Entity>,
    /// By id. The keys are in `list`, which makes this a third of the size of a map.
    slots: HashTable<u32>,
    index: Index,
    /// Sorted.
    players: Vec<EntityId>,
    pub(crate) rolls: Rolls,
    /// At least half the width of the widest entity.
    pub(crate) half_width: f32,
}

#[inline]
fn hash(id: EntityId) -> u64 {
    rustc_hash::FxBuildHasher.hash_one(id)
}

impl Entities {
    /// The entity with this id, even if it is dying.
    #[inline]
    pub fn get(&self, id: EntityId) -> Option<&Entity> {
        self.slot(id).map(|slot| &self.list[slot])
    }

    /// The entity with this id, if it is alive.
    #[inline]
    pub fn alive(&self, id: EntityId) -> Option<&Entity> {
        self.get(id).filter(|entity| entity.is(Status::ALIVE))
    }

    /// The living entities, in no particular order.
    pub fn iter(&self) -> impl Iterator<Item = &Entity> {
        self.list.iter().filter(|entity| entity.is(Status::ALIVE))
    }

    /// Visits the living entities that have a bit of `mask` (see [`Class`]) and stand within
    /// `radius` of `center` along both ground axes, and some beyond. The order is repeatable.
    #[inline]
    pub(crate) fn visit_near<'a, T>(
        &'a self,
        center: DVec3,
        radius: f32,
        mask: u64,
        mut visit: impl FnMut(&'a Entity) -> ControlFlow<T>,
    ) -> Option<T> {
        let reach = f64::from(radius);
        let (min, max) = (cell_of(center - reach), cell_of(center + reach));
        let found = self.index.visit(
            min,
            max,
            mask,
            #[inline(always)]
            |slot| visit(&self.list[slot]),
        );
        found.break_value()
    }

    /// As [`Entities::visit_near`], for a search that mobs keep making. While they think, it is
    /// spared the rest of a packed crowd once it has turned down many that look alike.
    #[inline]
    pub(crate) fn survey<'a>(
        &'a self,
        center: DVec3,
        radius: f32,
        mask: u64,
        mut judge: impl FnMut(&'a Entity) -> Verdict,
    ) {
        if self.index.mask & mask != 0 {
            self.index.survey(&self.list, center, radius, mask, &mut judge);
        }
    }

    /// Counts up to `most` of the entities within `radius` that `accept` takes, as a survey does.
    pub(crate) fn count_within<'a>(
        &'a self,
        (center, radius): (DVec3, f32),
        mask: u64,
        most: u32,
        mut accept: impl FnMut(&'a Entity) -> bool,
    ) -> u32 {
        let mut count = 0;
        self.survey(center, radius, mask, |it| {
            if !it.is_within(radius, center) {
                return Verdict::Missed;
            }
            let counts = accept(it);
            count += u32::from(counts);
            if count >= most { Verdict::Enough } else { Verdict::taken_if(counts) }
        });
        count
    }

    /// Promises that nothing changes until [`Entities::thaw`], which lets surveys sort crowds.
    pub(crate) fn freeze(&mut self, now: Tick) {
        self.index.frozen_at = Some(now);
    }

    pub(crate) fn thaw(&mut self) {
        self.index.thaw();
    }

    /// Visits the living entities with a bit of `mask` whose feet are within `radius` of `center`.
    #[inline]
    pub fn for_each_within<'a>(
        &'a self,
        center: DVec3,
        radius: f32,
        mask: u64,
        mut visit: impl FnMut(&'a Entity),
    ) {
        self.visit_near::<()>(center, radius, mask, |entity| {
            if entity.is_within(radius, center) {
                visit(entity);
            }
            ControlFlow::Continue(())
        });
    }

    /// The ids of the entities that [`Entities::for_each_within`] visits and `accept` takes.
    pub fn ids_within(
        &self,
        center: DVec3,
        radius: f32,
        mask: u64,
        mut accept: impl FnMut(&Entity) -> bool,
    ) -> smallvec::SmallVec<[EntityId; 32]> {
        let mut ids = smallvec::SmallVec::new();
        self.for_each_within(center, radius, mask, |it| ids.extend(accept(it).then_some(it.id)));
        ids
    }

    /// The nearest entity within `radius` that `accept` takes; of two as near, the older.
    #[inline]
    pub fn nearest<'a>(
        &'a self,
        center: DVec3,
        radius: f32,
        mask: u64,
        mut accept: impl FnMut(&'a Entity) -> bool,
    ) -> Option<&'a Entity> {
        let mut best: Option<&Entity> = None;
        let mut limit = radius * radius;
        self.survey(center, radius, mask, |entity| {
            let distance = entity.distance_squared(center);
            let wins_tie = || distance == limit && best.is_none_or(|best| entity.id < best.id);
            if !(distance < limit || wins_tie()) {
                return Verdict::Missed;
            }
            if !accept(entity) {
                return Verdict::Refused;
            }
            (best, limit) = (Some(entity), distance);
            Verdict::Narrowed(distance.sqrt())
        });
        best
    }

    /// How much farther than its radius a search must reach to meet every body that touches it.
    pub(crate) fn body_margin(&self) -> f32 {
        self.half_width
    }

    /// Visits the others that stand within `radius` of the entity in `slot` along both ground axes,
    /// or a little beyond. It checks at most `limit` in each cell, and says whether it left any
    /// out. Each entity starts from a different neighbour, so the limit is fair in a crowd.
    #[inline]
    pub(crate) fn visit_around<'a>(
        &'a self,
        slot: usize,
        radius: f32,
        mask: u64,
        limit: u32,
        mut visit: impl FnMut(&'a Entity),
    ) -> bool {
        self.index.visit_around(
            slot,
            radius,
            mask,
            limit,
            #[inline(always)]
            |other| visit(&self.list[other]),
        )
    }

    /// The entities to move, and their entries in the index, which must follow.
    pub(crate) fn with_links(&mut self) -> (&mut [Entity], &mut [Link]) {
        (&mut self.list, &mut self.index.links)
    }

    /// The columns of blocks that have become occupied or vacant since the last call, in order.
    pub(crate) fn take_column_news(&mut self) -> impl Iterator<Item = (glam::IVec2, bool)> {
        self.index.column_news.drain(..)
    }

    #[inline]
    pub(crate) fn slot(&self, id: EntityId) -> Option<usize> {
        self.slots.find(hash(id), |&slot| self.list[slot as usize].id == id).map(|&it| it as usize)
    }

    /// By slot, with the dead and the removed.
    #[inline]
    pub(crate) fn all(&self) -> &[Entity] {
        &self.list
    }

    /// After moving one or changing its mask, call [`Entities::refile`]. Client sync notices only
    /// changes to a body's motion, the status and the activity; for others use [`Entities::touch`].
    #[inline]
    pub(crate) fn all_mut(&mut self) -> &mut [Entity] {
        &mut self.list
    }

    /// The entity in a slot, to change anything about it.
    #[inline]
    pub(crate) fn touch(&mut self, slot: usize) -> &mut Entity {
        let entity = &mut self.list[slot];
        (entity.is_synced, entity.touches) = (false, entity.touches.wrapping_add(1));
        entity
    }

    /// The living players, by id.
    pub fn players(&self) -> impl Iterator<Item = &Entity> {
        self.players.iter().filter_map(|&id| self.alive(id))
    }

    /// The living entities of one type, by id.
    pub fn of_type(&self, id: EntityTypeId) -> impl Iterator<Item = &Entity> {
        self.on(self.rolls.of_type(id))
    }

    /// The living entities of a roll, by id.
    pub(crate) fn on(&self, roll: &Roll) -> impl Iterator<Item = &Entity> {
        roll.iter().filter_map(|&id| self.alive(id))
    }

    pub(crate) fn reserve(&mut self, more: usize) {
        self.list.reserve_exact(more);
        self.slots.reserve(more, |&slot| hash(self.list[slot as usize].id));
        self.index.links.reserve_exact(more);
    }

    pub(crate) fn push(&mut self, entity: Entity) {
        self.rolls.enter(&entity);
        let rehash = |&slot: &u32| hash(self.list[slot as usize].id);
        self.slots.insert_unique(hash(entity.id), self.list.len() as u32, rehash);
        self.index.push(entity.id, entity.index_mask(), place_of(entity.position()));
        self.half_width = self.half_width.max(entity.body.size.x / 2.0);
        if entity.def().id == EntityTypeId::PLAYER {
            self.players.insert(self.players.partition_point(|&id| id < entity.id), entity.id);
        }
        self.list.push(entity);
    }

    pub(crate) fn pop(&mut self) -> Option<Entity> {
        let entity = self.list.pop()?;
        self.index.pop();
        if let Ok(entry) =
            self.slots.find_entry(hash(entity.id), |&it| it as usize == self.list.len())
        {
            entry.remove();
        }
        self.rolls.strike(&entity);
        if let Ok(at) = self.players.binary_search(&entity.id) {
            self.players.remove(at);
        }
        Some(entity)
    }

    pub(crate) fn swap(&mut self, a: usize, b: usize) {
        if a != b {
            self.list.swap(a, b);
            self.index.swap(a, b);
            let hashes = [b, a].map(|slot| hash(self.list[slot].id));
            let is_old = |which: usize, &slot: &u32| slot as usize == [a, b][which];
            if let [Some(first), Some(second)] = self.slots.get_disjoint_mut(hashes, is_old) {
                std::mem::swap(first, second);
            }
        }
    }

    /// Builds the spatial index anew, which also narrows its masks.
    pub(crate) fn reindex_all(&mut self) {
        let column_news = std::mem::take(&mut self.index).column_news;
        self.index.column_news = column_news;
        self.list
            .iter()
            .for_each(|it| self.index.push(it.id, it.index_mask(), place_of(it.position())));
    }

    /// Whether the entity in a slot is found by its id and at its place.
    pub(crate) fn is_filed(&self, slot: usize) -> bool {
        let entity = &self.list[slot];
        self.slot(entity.id) == Some(slot)
            && self.rolls.hold(entity)
            && self.index.holds(slot, entity.id, entity.index_mask(), place_of(entity.position()))
    }

    pub(crate) fn id_count(&self) -> usize {
        self.slots.len().max(self.index.links.len())
    }

    pub(crate) fn refile(&mut self, slot: usize) {
        let entity = &self.list[slot];
        self.half_width = self.half_width.max(entity.body.size.x / 2.0);
        self.index.update(slot, entity.index_mask(), place_of(entity.position()));
    }
}
