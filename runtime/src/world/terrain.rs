//! Reading and changing the runtime's copy of the world.

use std::collections::VecDeque;
use std::ops::Range;

use glam::{IVec2, IVec3};
use rustc_hash::FxHashMap;

use super::column::{Column, ColumnTable};
use super::grid::cell;
use super::loading::Loading;
use super::{
    BiomeId, BlockBox, BlockFlags, BlockRegion, BlockState, BlockTraits, Blocks, Cursor, Light,
    Section, SectionGrid, World, column_of,
};

/// A block that loses its support while this many wait to fall stays where it is.
const MAX_LOOSE_BLOCKS: usize = 1 << 18;

/// The runtime's copy of the blocks, light and biomes near entities.
///
/// Any thread may read it. What is readable depends only on where the entities are, never on what was
/// read before: see [`Self::refresh`]. Everything else reads as [`Self::UNLOADED`].
#[derive(Debug)]
pub struct Terrain {
    pub(super) blocks: Blocks,
    pub(super) heights: Range<i32>,
    pub(super) columns: ColumnTable,
    pub(super) loading: Loading,
    changes: FxHashMap<IVec2, BlockRegion>,
    /// The blocks that changes may have left ready to fall, oldest first.
    pub(crate) loose: VecDeque<IVec3>,
    above: Section,
    below: Section,
    unloaded: Section,
}

impl Terrain {
    /// What columns that are not loaded seem to be made of: a block that nothing enters or breaks.
    pub const UNLOADED: BlockState = BlockState::INVISIBLE_BEDROCK;

    /// An empty copy of a world. It has the overworld's heights until it first pulls a column.
    pub fn new(blocks: Blocks) -> Self {
        Self {
            blocks,
            heights: -64..320,
            columns: ColumnTable::new(),
            loading: Loading::default(),
            changes: FxHashMap::default(),
            loose: VecDeque::new(),
            above: Section::uniform(BlockState::AIR, Light::SKY, BiomeId::PLAINS),
            below: Section::uniform(BlockState::AIR, Light::DARK, BiomeId::PLAINS),
            unloaded: Section::uniform(Self::UNLOADED, Light::DARK, BiomeId::PLAINS),
        }
    }

    /// The facts about every block.
    #[inline]
    pub fn blocks(&self) -> &Blocks {
        &self.blocks
    }

    /// The heights that can hold blocks. There is air above and below them.
    #[inline]
    pub fn heights(&self) -> Range<i32> {
        self.heights.clone()
    }

    /// Whether the column that holds `pos` can be read.
    #[inline]
    pub fn is_loaded(&self, pos: IVec3) -> bool {
        self.columns.get(column_of(pos)).is_some()
    }

    /// A reader that is quicker for several blocks close to `pos`.
    #[inline]
    pub fn cursor(&self, pos: IVec3) -> Cursor<'_> {
        Cursor::new(self, pos)
    }

    /// A reader that costs nothing until it is used.
    #[inline]
    pub(crate) fn idle_cursor(&self) -> Cursor<'_> {
        Cursor::within(self, IVec3::MIN, &self.unloaded)
    }

    /// The block at `pos`.
    #[inline]
    pub fn block(&self, pos: IVec3) -> BlockState {
        self.section(pos).blocks.get(pos)
    }

    /// The traits of the block at `pos`.
    #[inline]
    pub fn traits(&self, pos: IVec3) -> &'static BlockTraits {
        self.blocks.traits(self.block(pos))
    }

    /// The collision boxes of the block at `pos`, relative to it.
    #[inline]
    pub fn boxes(&self, pos: IVec3) -> &'static [BlockBox] {
        self.cursor(pos).boxes(pos)
    }

    /// The light at `pos`.
    #[inline]
    pub fn light(&self, pos: IVec3) -> Light {
        self.section(pos).light.get(pos)
    }

    /// Whether the sky's light reaches `pos` undimmed, as it does through glass.
    #[inline]
    pub fn sees_sky(&self, pos: IVec3) -> bool {
        self.light(pos).sky() == 15
    }

    /// The biome at `pos`.
    #[inline]
    pub fn biome(&self, pos: IVec3) -> BiomeId {
        let pos = pos.with_y(pos.y.clamp(self.heights.start, self.heights.end - 1));
        self.section(pos).biomes.get(pos)
    }

    /// The height just above the highest fluid or block with a collision shape, over or under `pos`.
    #[inline]
    pub fn surface_y(&self, pos: IVec3) -> i32 {
        self.columns
            .get(column_of(pos))
            .map_or(self.heights.end, |column| column.surface[cell(pos)].into())
    }

    /// Whether rain can fall on `pos`.
    #[inline]
    pub fn is_exposed(&self, pos: IVec3) -> bool {
        pos.y >= self.surface_y(pos)
    }

    /// The blocks of the section that holds `pos`. A search can skip it with [`SectionGrid::any`].
    pub(crate) fn section_blocks(&self, pos: IVec3) -> &SectionGrid<BlockState> {
        &self.section(pos).blocks
    }

    /// Where the beds, bells and job sites in a region are. Each column is searched only once.
    pub(crate) fn site_blocks(&self, region: BlockRegion) -> impl Iterator<Item = IVec3> {
        let (first, last) = (column_of(region.min), column_of(region.max));
        let columns =
            (first.y..=last.y).flat_map(move |z| (first.x..=last.x).map(move |x| IVec2::new(x, z)));
        let listed = columns
            .filter_map(|at| self.columns.get(at))
            .flat_map(|it| it.site_blocks(self.heights.start));
        listed.copied().filter(move |&at| region.overlaps(&BlockRegion { min: at, max: at }))
    }

    /// The block at `pos`, however far that is from any entity.
    pub(crate) fn fetch_block(&mut self, pos: IVec3, world: &mut dyn World) -> BlockState {
        self.ensure_blocks_of(column_of(pos), world);
        self.block(pos)
    }

    /// Changes a block here and in `world`, and returns the old one. Returns `None` if the block is
    /// already so, is outside the world or not ready, or if the host refuses.
    pub fn set_block(
        &mut self,
        pos: IVec3,
        state: BlockState,
        world: &mut dyn World,
    ) -> Option<BlockState> {
        let old = self.fetch_block(pos, world);
        let is_possible = old != state && self.heights.contains(&pos.y) && self.is_loaded(pos);
        (is_possible && world.allow_block_change(pos, old, state)).then(|| {
            world.set_block(pos, state);
            self.copy_change(pos, state);
            for at in [pos, pos + IVec3::Y] {
                self.loosen(at, self.is_loose(at));
            }
            old
        })
    }

    /// Takes note of a block that the host has changed itself.
    pub fn block_changed(&mut self, pos: IVec3, state: BlockState) {
        if self.heights.contains(&pos.y) {
            self.copy_change(pos, state);
            // By the new block alone, since which columns can be read must not show in a save.
            let traits = self.blocks.traits(state);
            self.loosen(pos, traits.is(BlockFlags::FALLS));
            self.loosen(pos + IVec3::Y, traits.is(BlockFlags::REPLACEABLE));
        }
    }

    fn copy_change(&mut self, pos: IVec3, state: BlockState) {
        let at = column_of(pos);
        let keeps_light =
            self.is_loaded(pos) && self.traits(pos).lights_like(self.blocks.traits(state));
        match self.columns.get_mut(at) {
            Some(column) => column.set_block(pos, state, self.heights.start, &self.blocks),
            None => self.loading.outdate(at),
        }
        if !keeps_light {
            self.loading.change_light(at);
        }
        self.record_change(BlockRegion { min: pos, max: pos });
    }

    fn loosen(&mut self, at: IVec3, may_fall: bool) {
        if may_fall && self.loose.len() < MAX_LOOSE_BLOCKS {
            self.loose.push_back(at);
        }
    }

    /// Whether the block at `pos` is one that falls, and has nothing under it.
    pub(crate) fn is_loose(&self, pos: IVec3) -> bool {
        self.traits(pos).is(BlockFlags::FALLS)
            && self.traits(pos - IVec3::Y).is(BlockFlags::REPLACEABLE)
    }

    /// Takes note that anything in a column may have changed, or that the host has unloaded it.
    pub fn column_changed(&mut self, at: IVec2) {
        self.loading.outdate(at);
        let min = IVec3::new(at.x << 4, self.heights.start, at.y << 4);
        self.record_change(BlockRegion { min, max: (min + 15).with_y(self.heights.end - 1) });
    }

    /// Whether any block has changed since [`Self::clear_changes`].
    #[inline]
    pub(crate) fn has_changes(&self) -> bool {
        !self.changes.is_empty()
    }

    /// Whether a block in `region` may have changed since mobs last moved.
    #[inline]
    pub(crate) fn changed_within(&self, region: BlockRegion) -> bool {
        let (first, last) = (column_of(region.min), column_of(region.max));
        let has_changed = |x, z| {
            self.changes.get(&IVec2::new(x, z)).is_some_and(|changed| changed.overlaps(&region))
        };
        self.has_changes()
            && (first.y..=last.y).any(|z| (first.x..=last.x).any(|x| has_changed(x, z)))
    }

    /// Where blocks have changed since mobs last moved, one box per column. A save keeps
    /// these, since they decide which paths are checked again.
    pub fn changes(&self) -> Vec<BlockRegion> {
        let mut changes: Vec<_> = self.changes.values().copied().collect();
        changes.sort_unstable_by_key(|region| region.min.to_array());
        changes
    }

    /// Notes one of the boxes that [`Self::changes`] gave.
    pub(crate) fn record_change(&mut self, region: BlockRegion) {
        let known = self.changes.entry(column_of(region.min)).or_insert(region);
        *known = BlockRegion { min: known.min.min(region.min), max: known.max.max(region.max) };
    }

    /// Forgets which blocks have changed, once bodies and paths have been checked against them.
    pub(crate) fn clear_changes(&mut self) {
        self.changes.clear();
    }

    /// The memory that the copy takes, including what it shares with the host.
    pub fn bytes(&self) -> usize {
        let mut storage = FxHashMap::default();
        let mut bytes = 0;
        for column in self.columns.iter().chain(self.loading.spare_columns()) {
            bytes += size_of::<Column>()
                + size_of_val(&*column.sections)
                + size_of_val(&*column.surface)
                + size_of_val(&*column.relief);
            for section in &column.sections {
                storage.extend([
                    section.blocks.storage(),
                    section.light.storage(),
                    section.biomes.storage(),
                ]);
            }
        }
        bytes + storage.values().sum::<usize>()
    }

    #[inline]
    pub(super) fn section(&self, pos: IVec3) -> &Section {
        let Some(column) = self.columns.get(column_of(pos)) else { return &self.unloaded };
        let index = (pos.y >> 4) - (self.heights.start >> 4);
        column.sections.get(index as usize).unwrap_or(if index < 0 {
            &self.below
        } else {
            &self.above
        })
    }
}
