//! Columns of sections, and the table that finds them.

use std::ops::Range;
use std::sync::OnceLock;

use glam::{IVec2, IVec3};
use rustc_hash::FxHashMap;

use super::grid::cell;
use super::relief::{Relief, is_felt};
use super::{BlockFlags, BlockRegion, BlockState, Blocks, Layer, Section, World};
use crate::village::may_be_site;

/// The columns within `radius` columns of `center`.
pub(super) fn columns_around(center: IVec2, radius: i32) -> impl Iterator<Item = IVec2> {
    (-radius..=radius).flat_map(move |z| (-radius..=radius).map(move |x| center + IVec2::new(x, z)))
}

/// Every section of one column, from the bottom up.
#[derive(Debug)]
pub(super) struct Column {
    pub at: IVec2,
    pub sections: Box<[Section]>,
    /// Above the highest block that stops rain.
    pub surface: Box<Layer<i16>>,
    pub relief: Box<Layer<Relief>>,
    /// No surface is higher than this.
    pub ceiling: i32,
    /// Where its beds, bells and job sites are, once someone has asked.
    site_blocks: OnceLock<Box<[IVec3]>>,
}

impl Column {
    /// If the blocks are still those of `old`, what was worked out from them is kept.
    pub(super) fn pull(
        at: IVec2,
        heights: &Range<i32>,
        blocks: &Blocks,
        old: Option<Self>,
        world: &mut dyn World,
    ) -> Option<Self> {
        let mut sections = Vec::with_capacity(heights.len() / 16);
        for y in heights.start >> 4..heights.end >> 4 {
            sections.push(world.section(IVec3::new(at.x, y, at.y))?);
        }
        let same_blocks = |(old, new): (&Section, &Section)| old.blocks == new.blocks;
        if let Some(old) = old.filter(|it| it.sections.iter().zip(&sections).all(same_blocks)) {
            return Some(Self { sections: sections.into(), ..old });
        }
        let mut top = heights.end;
        let mut known_empty: Option<&Section> = None;
        for section in sections.iter().rev() {
            let is_known =
                known_empty.is_some_and(|empty| empty.blocks.shares_storage_with(&section.blocks));
            if !is_known && section.blocks.any(|state| is_felt(blocks.traits(state))) {
                break;
            }
            known_empty = Some(section);
            top -= 16;
        }
        let mut column = Self {
            at,
            sections: sections.into(),
            surface: Box::new([0; 256]),
            relief: Box::new([Relief::UNKNOWN; 256]),
            ceiling: heights.start,
            site_blocks: OnceLock::new(),
        };
        let is_empty = |y: i32| {
            column.sections[((y - heights.start) >> 4) as usize]
                .blocks
                .is_layer_of(y, BlockState::AIR)
        };
        let top = (heights.start..top).rfind(|&y| !is_empty(y)).unwrap_or(heights.start);
        column.survey_all(top, heights.start, blocks);
        Some(column)
    }

    /// Surveys every point from height `top`. Most are just like the one before, and copy from that.
    fn survey_all(&mut self, top: i32, bottom: i32, blocks: &Blocks) {
        const COMPARED_LAYERS: i32 = 8;
        let (floor, mut differences) = (bottom.max(top + 1 - COMPARED_LAYERS), [0; 255]);
        for y in floor..=top {
            let layer = self.sections[((y - bottom) >> 4) as usize].blocks.layer(y);
            (0..255).for_each(|at| differences[at] |= layer[at].0 ^ layer[at + 1].0);
        }
        for index in 0..256_usize {
            let is_twin = |&last: &usize| {
                differences[last] == 0
                    && !self.relief[last].depends_on(floor - 1)
                    && i32::from(self.surface[last]) > floor
            };
            match index.checked_sub(1).filter(is_twin) {
                Some(last) => {
                    (self.relief[index], self.surface[index]) =
                        (self.relief[last], self.surface[last])
                }
                None => self.survey(
                    IVec3::new(index as i32 & 15, top, index as i32 >> 4),
                    bottom,
                    blocks,
                ),
            }
        }
    }

    pub(super) fn set_block(
        &mut self,
        pos: IVec3,
        state: BlockState,
        bottom: i32,
        blocks: &Blocks,
    ) {
        let section = &mut self.sections[((pos.y - bottom) >> 4) as usize];
        if may_be_site(section.blocks.get(pos)) != may_be_site(state) {
            self.site_blocks.take();
        }
        section.blocks.set(pos, state);
        let relief = self.relief[cell(pos)];
        if relief.depends_on(pos.y) || pos.y + 1 >= i32::from(self.surface[cell(pos)]) {
            self.survey(pos.with_y(pos.y.max(relief.top() - 1)), bottom, blocks);
        }
    }

    /// Where its beds, bells and job sites are, from the bottom up.
    pub(super) fn site_blocks(&self, bottom: i32) -> &[IVec3] {
        self.site_blocks.get_or_init(|| {
            let sections = (bottom..self.ceiling).step_by(16).zip(&self.sections);
            let built = sections.filter(|(_, section)| section.blocks.any(may_be_site));
            let found = built.flat_map(|(y, section)| {
                let corner = IVec3::new(self.at.x << 4, y, self.at.y << 4);
                let all = BlockRegion::between(corner, corner + 15).positions();
                all.filter(|&at| may_be_site(section.blocks.get(at)))
            });
            found.collect()
        })
    }

    /// Finds the relief and the surface by looking down from `from`, above which nothing is felt.
    fn survey(&mut self, from: IVec3, bottom: i32, blocks: &Blocks) {
        let at = |y: i32| {
            blocks.traits(self.sections[((y - bottom) >> 4) as usize].blocks.get(from.with_y(y)))
        };
        let relief = Relief::survey(from.y, bottom, at);
        let stops_rain =
            |y| relief.is_solid_at(y) || at(y).is(BlockFlags::COLLIDES | BlockFlags::FLUID);
        let surface = (bottom..relief.top()).rfind(|&y| stops_rain(y)).map_or(bottom, |y| y + 1);
        (self.relief[cell(from)], self.surface[cell(from)]) = (relief, surface as i16);
        self.ceiling = self.ceiling.max(surface);
    }
}

/// Columns by position. A wrapping grid answers most lookups without hashing.
#[derive(Debug)]
pub(super) struct ColumnTable {
    columns: Vec<Column>,
    index_of: FxHashMap<IVec2, u32>,
    /// A guess at each column's index. Only columns 4,096 blocks apart compete for a slot.
    guesses: Box<[u32; 1 << 16]>,
}

impl ColumnTable {
    pub(super) fn new() -> Self {
        let guesses = vec![0; 1 << 16].try_into().expect("the lengths agree");
        Self { columns: Vec::new(), index_of: FxHashMap::default(), guesses }
    }

    #[inline]
    pub(super) fn get(&self, at: IVec2) -> Option<&Column> {
        match self.columns.get(self.guesses[slot(at)] as usize) {
            Some(column) if column.at == at => Some(column),
            _ => self.look_up(at),
        }
    }

    #[cold]
    fn look_up(&self, at: IVec2) -> Option<&Column> {
        self.index_of.get(&at).map(|&index| &self.columns[index as usize])
    }

    pub(super) fn get_mut(&mut self, at: IVec2) -> Option<&mut Column> {
        self.index_of.get(&at).map(|&index| &mut self.columns[index as usize])
    }

    /// Adds a column that is not in the table.
    pub(super) fn insert(&mut self, column: Column) {
        self.place(column.at, self.columns.len() as u32);
        self.columns.push(column);
    }

    pub(super) fn remove(&mut self, at: IVec2) -> Option<Column> {
        let index = self.index_of.remove(&at)?;
        let column = self.columns.swap_remove(index as usize);
        if let Some(moved) = self.columns.get(index as usize) {
            self.place(moved.at, index);
        }
        Some(column)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Column> {
        self.columns.iter()
    }

    fn place(&mut self, at: IVec2, index: u32) {
        self.index_of.insert(at, index);
        self.guesses[slot(at)] = index;
    }
}

#[inline]
fn slot(at: IVec2) -> usize {
    usize::from(at.y as u8) << 8 | usize::from(at.x as u8)
}
