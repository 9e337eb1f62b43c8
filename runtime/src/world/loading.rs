//! Which columns the copy holds.

use std::ops::Range;

use glam::{DVec3, IVec2};
use rustc_hash::{FxHashMap, FxHashSet};

use super::column::{Column, columns_around};
use super::{Terrain, World, block_of, column_of};

/// A column that no entity needs is kept this long, unreadable, in case one comes back.
const SPARE_TICKS: u64 = 200;

/// Heights are stored in 16 bits, and a column's sections are all pulled at once.
const HEIGHT_LIMIT: i32 = 4096;

/// What may be out of date in a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Stale {
    Light,
    Blocks,
}

/// Why each column is in the copy.
#[derive(Debug, Default)]
pub(super) struct Loading {
    refreshes: u64,
    /// The columns that hold an entity.
    occupied: FxHashSet<IVec2>,
    /// For each column within reach of an occupied one, how many those are.
    holds: FxHashMap<IVec2, u8>,
    /// Columns that may be loaded without a hold, or held without being loaded.
    unsettled: Vec<IVec2>,
    /// Columns to pull again, and why.
    outdated: FxHashMap<IVec2, Stale>,
    /// Columns where a change has altered the light, which is yet to be noted in `outdated`.
    light_changes: FxHashSet<IVec2>,
    spare: FxHashMap<IVec2, (Column, u64)>,
}

impl Loading {
    pub(super) fn outdate(&mut self, at: IVec2) {
        self.outdated.insert(at, Stale::Blocks);
    }

    pub(super) fn change_light(&mut self, at: IVec2) {
        self.light_changes.insert(at);
    }

    /// Light reaches into the neighbouring columns.
    fn outdated(&mut self) -> &mut FxHashMap<IVec2, Stale> {
        if !self.light_changes.is_empty() {
            for near in self.light_changes.drain().flat_map(|at| columns_around(at, 1)) {
                self.outdated.entry(near).or_insert(Stale::Light);
            }
        }
        &mut self.outdated
    }

    pub(super) fn spare_columns(&self) -> impl Iterator<Item = &Column> {
        self.spare.values().map(|(column, _)| column)
    }

    fn set_occupied(&mut self, at: IVec2, is_occupied: bool) {
        let Self { occupied, holds, unsettled, .. } = self;
        if is_occupied && occupied.insert(at) {
            for near in columns_around(at, Terrain::REACH_COLUMNS) {
                let count = holds.entry(near).or_default();
                *count += 1;
                unsettled.extend((*count == 1).then_some(near));
            }
        } else if !is_occupied && occupied.remove(&at) {
            for near in columns_around(at, Terrain::REACH_COLUMNS) {
                if *holds.entry(near).and_modify(|count| *count -= 1).or_default() == 0 {
                    holds.remove(&near);
                    unsettled.push(near);
                }
            }
        }
    }
}

impl Terrain {
    /// How many columns are loaded on each side of an entity's own: at least 48 blocks.
    pub const REACH_COLUMNS: i32 = 3;

    /// Makes exactly the columns within reach of an occupied one readable, and brings their light up
    /// to date. `news` says which have become occupied or vacant since the last call. A tick starts
    /// with this, so its parallel phases see the same whatever was cached.
    pub fn refresh(
        &mut self,
        news: impl IntoIterator<Item = (IVec2, bool)>,
        world: &mut dyn World,
    ) {
        self.loading.refreshes += 1;
        news.into_iter().for_each(|(at, is_occupied)| self.loading.set_occupied(at, is_occupied));
        self.relight(world);
        let now = self.loading.refreshes;
        // A column stays listed only if it is needed and the host did not have it ready.
        let mut unsettled = std::mem::take(&mut self.loading.unsettled);
        unsettled.sort_unstable_by_key(|at| (at.y, at.x));
        unsettled.dedup();
        unsettled.retain(|&at| {
            if self.loading.holds.contains_key(&at) {
                return !self.load(at, world);
            }
            self.loading.spare.extend(self.columns.remove(at).map(|column| (at, (column, now))));
            false
        });
        self.loading.unsettled = unsettled;
        if now.is_multiple_of(SPARE_TICKS) {
            self.loading.spare.retain(|_, &mut (_, since)| now - since < SPARE_TICKS);
        }
    }

    /// Makes the columns within reach of `pos` readable until the next refresh, with their light up to
    /// date. Call it when an entity is added or teleported, and before reading far from every entity.
    pub(crate) fn ensure_around(&mut self, pos: DVec3, world: &mut dyn World) {
        self.renew_around(pos, Stale::Light, world);
    }

    /// As [`Self::ensure_around`], for those that read no light. Relighting after each of a tick's
    /// blasts, drops and falling blocks would cost more than they do.
    pub(crate) fn ensure_blocks_around(&mut self, pos: DVec3, world: &mut dyn World) {
        self.renew_around(pos, Stale::Blocks, world);
    }

    /// Makes one column readable, with its blocks up to date.
    pub(super) fn ensure_blocks_of(&mut self, at: IVec2, world: &mut dyn World) {
        if self.loading.outdated.get(&at) == Some(&Stale::Blocks) {
            self.loading.outdated.remove(&at);
            self.renew(at, world);
        }
        self.ensure_column(at, world);
    }

    fn renew_around(&mut self, pos: DVec3, least: Stale, world: &mut dyn World) {
        let is_any_outdated = !self.loading.outdated().is_empty();
        for at in columns_around(column_of(block_of(pos)), Self::REACH_COLUMNS) {
            if is_any_outdated && self.loading.outdated.get(&at).is_some_and(|&it| it >= least) {
                self.loading.outdated.remove(&at);
                self.renew(at, world);
            }
            self.ensure_column(at, world);
        }
    }

    /// Pulls again the columns that changes have outdated. However many blocks changed, that is at
    /// most once for each column that holds or touches one.
    pub(crate) fn relight(&mut self, world: &mut dyn World) {
        if self.loading.outdated().is_empty() {
            return;
        }
        let mut outdated: Vec<IVec2> = self.loading.outdated.drain().map(|it| it.0).collect();
        outdated.sort_unstable_by_key(|at| (at.y, at.x));
        outdated.into_iter().for_each(|at| self.renew(at, world));
    }

    /// Pulls everything again, as after a change to the whole world's biome or heights.
    pub fn reload(&mut self, world: &mut dyn World) {
        self.loading.spare.clear();
        let mut loaded: Vec<IVec2> = self.columns.iter().map(|column| column.at).collect();
        loaded.sort_unstable_by_key(|at| (at.y, at.x));
        loaded.retain(|&at| self.discard(at).is_some());
        loaded.into_iter().for_each(|at| self.ensure_column(at, world));
    }

    /// Whether the last refresh wanted a column that the host did not have ready.
    pub(crate) fn is_waiting(&self) -> bool {
        !self.loading.unsettled.is_empty()
    }

    /// Whether one of the columns around that of `pos` is not loaded.
    pub(crate) fn is_at_edge(&self, pos: glam::IVec3) -> bool {
        self.is_waiting()
            && columns_around(column_of(pos), 1).any(|at| self.columns.get(at).is_none())
    }

    /// Has the next refresh pull every column again.
    pub(crate) fn drop_caches(&mut self) {
        self.loading.spare.clear();
        self.loading.outdated.extend(self.columns.iter().map(|column| (column.at, Stale::Blocks)));
    }

    pub(super) fn ensure_column(&mut self, at: IVec2, world: &mut dyn World) {
        if self.columns.get(at).is_none() && self.load(at, world) {
            self.loading.unsettled.push(at);
        }
    }

    /// Returns whether the column is loaded now.
    fn load(&mut self, at: IVec2, world: &mut dyn World) -> bool {
        if self.columns.get(at).is_some() {
            return true;
        }
        if self.columns.iter().next().is_none() {
            self.adopt_heights(world.heights());
        }
        let is_outdated = self.loading.outdated().remove(&at).is_some();
        let spare =
            self.loading.spare.remove(&at).filter(|_| !is_outdated).map(|(column, _)| column);
        let column = spare.or_else(|| Column::pull(at, &self.heights, &self.blocks, None, world));
        column.map(|column| self.columns.insert(column)).is_some()
    }

    fn adopt_heights(&mut self, heights: Range<i32>) {
        let bottom = heights.start.clamp(-HEIGHT_LIMIT, HEIGHT_LIMIT - 16) & !15;
        let top = (heights.end.clamp(bottom + 16, HEIGHT_LIMIT) + 15) & !15;
        if self.heights != (bottom..top) {
            self.heights = bottom..top;
            self.loading.spare.clear();
        }
    }

    /// Pulls a column again, if it is readable.
    fn renew(&mut self, at: IVec2, world: &mut dyn World) {
        let Some(old) = self.discard(at) else { return };
        if let Some(column) = Column::pull(at, &self.heights, &self.blocks, Some(old), world) {
            self.columns.insert(column);
        }
    }

    /// Returns the column if it was readable.
    fn discard(&mut self, at: IVec2) -> Option<Column> {
        self.loading.spare.remove(&at);
        self.columns.remove(at).inspect(|_| self.loading.unsettled.push(at))
    }
}
