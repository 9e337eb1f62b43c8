//! The world that scenarios run in: a host that uses only the runtime's public API.

#![warn(unreachable_pub)]

mod light;
mod overhead;
mod saved;

use std::collections::BTreeMap;
use std::ops::Range;

use glam::{IVec2, IVec3};
use mobkiln_runtime::world::{
    Blocks, Landmark, Light, Section, SectionGrid, column_of, usual_container_size,
};
use mobkiln_runtime::{BiomeId, BlockState, Dimension, ItemStack, Registry, Simulation, World};
use rustc_hash::FxHashMap;

use light::Disturbance;
pub use saved::{ImportError, SavedItem, SavedLayer, SavedWorld};

const HEIGHTS: Range<i32> = -64..320;
const SECTIONS: usize = (HEIGHTS.end - HEIGHTS.start) as usize / 16;
/// The height of the lowest air in untouched ground.
const GROUND_Y: i32 = 64;
/// The landmarks that dolphins lead to.
const TREASURES: [&str; 3] =
    ["minecraft:buried_treasure", "minecraft:ruins", "minecraft:shipwreck"];

/// The sections of a column, from the bottom up.
type Stack<T> = [SectionGrid<T>; SECTIONS];

/// An endless flat world of grass over stone, with one biome. It stores only what was changed.
/// Fluids do not flow, and no block grows or burns away.
#[derive(Debug, Clone)]
pub struct Sandbox {
    blocks: Blocks,
    biomes: SectionGrid<BiomeId>,
    has_sky: bool,
    /// Whether the light stays that of flat ground, whatever is built. That makes changes much cheaper.
    pub is_evenly_lit: bool,
    flat_blocks: Stack<BlockState>,
    flat_light: Stack<Light>,
    edited: FxHashMap<IVec2, Stack<BlockState>>,
    /// How many edits there have been.
    revision: u64,
    /// The revision at which each edited column last changed.
    revisions: FxHashMap<IVec2, u64>,
    /// The columns whose light may differ from flat ground's.
    disturbed: FxHashMap<IVec2, Disturbance>,
    /// The column, height and glow last disturbed, until light is next worked out. A fill repeats them.
    last_disturbance: Option<(IVec2, i32, u8)>,
    /// The slots of containers that hold something, by position and number.
    items: BTreeMap<([i32; 3], u16), ItemStack>,
    /// Where structures and far biomes are said to be, by name.
    landmarks: Vec<(String, IVec3)>,
    /// Imported blocks that these packs do not define, numbered down from the highest state.
    foreign: Vec<String>,
    /// An imported biome that these packs do not define.
    foreign_biome: Option<String>,
}

impl Sandbox {
    /// Untouched overworld plains.
    pub fn new(registry: &Registry) -> Self {
        Self::with_blocks(registry.blocks)
    }

    fn with_blocks(blocks: Blocks) -> Self {
        Self {
            blocks,
            biomes: SectionGrid::uniform(BiomeId::PLAINS),
            has_sky: true,
            is_evenly_lit: false,
            flat_blocks: flat_stack(flat_block),
            flat_light: flat_stack(|y| flat_light(y, true)),
            edited: FxHashMap::default(),
            revision: 0,
            revisions: FxHashMap::default(),
            disturbed: FxHashMap::default(),
            last_disturbance: None,
            items: BTreeMap::new(),
            landmarks: Vec::new(),
            foreign: Vec::new(),
            foreign_biome: None,
        }
    }

    /// The block at `pos`.
    pub fn block(&self, pos: IVec3) -> BlockState {
        self.stack(column_of(pos))
            .get(section_index(pos.y))
            .map_or(BlockState::AIR, |grid| grid.get(pos))
    }

    /// Says that a structure or a biome is at a place, for [`World::locate`] to find. No block changes.
    pub fn add_landmark(&mut self, name: &str, at: IVec3) {
        self.landmarks.push((mobkiln_facts::full_name(name).into_owned(), at));
    }

    /// The biome of the whole world.
    pub fn biome(&self) -> BiomeId {
        self.biomes.get(IVec3::ZERO)
    }

    /// Gives the whole world a biome, here and in the simulation that runs in it.
    pub fn set_biome(&mut self, biome: BiomeId, simulation: &mut Simulation) {
        self.foreign_biome = None;
        self.biomes = SectionGrid::uniform(biome);
        simulation.terrain_mut().reload(self);
    }

    /// Moves the whole world to a dimension. The ground stays; only the overworld has light from the sky.
    pub fn set_dimension(&mut self, dimension: Dimension, simulation: &mut Simulation) {
        self.set_sky(dimension == Dimension::Overworld);
        simulation.env_mut().dimension = dimension;
        simulation.terrain_mut().reload(self);
    }

    fn set_sky(&mut self, has_sky: bool) {
        self.has_sky = has_sky;
        self.flat_light = flat_stack(|y| flat_light(y, has_sky));
        self.disturbed.values_mut().for_each(Disturbance::forget_light);
    }

    fn stack(&self, at: IVec2) -> &Stack<BlockState> {
        self.edited.get(&at).unwrap_or(&self.flat_blocks)
    }

    fn stack_mut(&mut self, at: IVec2) -> &mut Stack<BlockState> {
        self.revision += 1;
        self.revisions.insert(at, self.revision);
        self.edited.entry(at).or_insert_with(|| self.flat_blocks.clone())
    }
}

impl World for Sandbox {
    fn heights(&self) -> Range<i32> {
        HEIGHTS
    }

    fn locate(&mut self, landmark: Landmark<'_>, from: IVec3) -> Option<IVec3> {
        let is_meant = |name: &str| match landmark {
            Landmark::Biomes(names) => names.contains(&name),
            Landmark::Structure(wanted) => name == wanted,
            Landmark::Treasure => TREASURES.contains(&name),
        };
        let places = self.landmarks.iter().filter(|it| is_meant(&it.0)).map(|it| it.1);
        places.min_by_key(|at| at.as_dvec3().distance_squared(from.as_dvec3()) as u64)
    }

    fn section(&mut self, at: IVec3) -> Option<Section> {
        let (column, index) = (IVec2::new(at.x, at.z), section_index(at.y.saturating_mul(16)));
        let blocks = self.stack(column).get(index)?.clone();
        Some(Section { blocks, light: self.light(column, index), biomes: self.biomes.clone() })
    }

    fn set_block(&mut self, pos: IVec3, state: BlockState) {
        if !HEIGHTS.contains(&pos.y) {
            return;
        }
        let (old, new) = (self.blocks.traits(self.block(pos)), self.blocks.traits(state));
        self.stack_mut(column_of(pos))[section_index(pos.y)].set(pos, state);
        if !old.lights_like(new) {
            self.disturb(column_of(pos), pos.y, new.light);
        }
    }

    fn wants_falling_blocks(&self) -> bool {
        true
    }

    fn container_size(&mut self, pos: IVec3) -> u16 {
        usual_container_size(&self.blocks, self.block(pos))
    }

    fn container_item(&mut self, pos: IVec3, slot: u16) -> ItemStack {
        self.items.get(&(pos.into(), slot)).cloned().unwrap_or_default()
    }

    fn set_container_item(&mut self, pos: IVec3, slot: u16, stack: ItemStack) {
        match stack.is_empty() {
            true => self.items.remove(&(pos.into(), slot)),
            false => self.items.insert((pos.into(), slot), stack),
        };
    }

    /// A container that becomes another, as a copper chest does with age, keeps what fits.
    fn take_spilled_items(&mut self, pos: IVec3) -> Vec<ItemStack> {
        if self.items.is_empty() {
            return Vec::new();
        }
        let lost = (pos.to_array(), self.container_size(pos))..=(pos.to_array(), u16::MAX);
        self.items.extract_if(lost, |_, _| true).map(|(_, stack)| stack).collect()
    }
}

/// The index in a [`Stack`] of height `y`; out of bounds for a height outside the world.
fn section_index(y: i32) -> usize {
    ((y >> 4) - (HEIGHTS.start >> 4)) as usize
}

fn section_bottom(index: usize) -> i32 {
    HEIGHTS.start + 16 * index as i32
}

fn flat_block(y: i32) -> BlockState {
    match y - GROUND_Y {
        0.. => BlockState::AIR,
        -1 => BlockState::GRASS_BLOCK,
        _ => BlockState::STONE,
    }
}

fn flat_light(y: i32, has_sky: bool) -> Light {
    if has_sky && y >= GROUND_Y { Light::SKY } else { Light::DARK }
}

/// A column that depends on height alone. Equal sections share their storage.
fn flat_stack<T: Copy + PartialEq>(value_at: impl Fn(i32) -> T) -> Stack<T> {
    let mut below = SectionGrid::uniform(value_at(HEIGHTS.start));
    std::array::from_fn(|index| {
        let grid = SectionGrid::from_layers(|y| [value_at(section_bottom(index) + y); 256]);
        if grid != below {
            below = grid;
        }
        below.clone()
    })
}

#[cfg(test)]
mod tests;
