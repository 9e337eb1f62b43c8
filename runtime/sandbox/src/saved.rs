//! The sandbox's contents by name, for saves and for the state hash.

use glam::{IVec2, IVec3};
use mobkiln_runtime::state::State;
use mobkiln_runtime::world::{Biomes, Blocks, Layer, SectionGrid};
use mobkiln_runtime::{BlockState, ItemStack, World};
use rustc_hash::FxHashMap;

use super::{HEIGHTS, Sandbox, flat_block, section_bottom, section_index};

/// No column lies further out than a block's coordinates can reach.
const MAX_COLUMN: i32 = i32::MAX >> 4;

/// Everything in which a sandbox differs from a new one. Equal contents give equal values, however
/// they came about.
#[derive(Debug, Clone, PartialEq, Eq, State)]
pub struct SavedWorld {
    /// The biome's identifier.
    pub biome: String,
    /// Whether light comes from the sky.
    pub has_sky: bool,
    /// Whether blocks neither give light nor cast shade.
    pub is_evenly_lit: bool,
    /// The blocks in use, as in `minecraft:wheat["growth"=7]`.
    pub palette: Vec<String>,
    /// The layers that differ from flat ground, in order of x, z and y.
    pub layers: Vec<SavedLayer>,
    /// What containers hold, in order of position and slot.
    pub items: Vec<SavedItem>,
    /// Where structures and far biomes are said to be.
    pub landmarks: Vec<(String, IVec3)>,
}

/// A stack in a container.
#[derive(Debug, Clone, PartialEq, Eq, State)]
pub struct SavedItem {
    /// The container.
    pub position: IVec3,
    /// The slot's number.
    pub slot: u16,
    /// The stack.
    pub stack: ItemStack,
}

/// The 16 × 16 blocks of one column at one height.
#[derive(Debug, Clone, PartialEq, Eq, State)]
pub struct SavedLayer {
    /// The column's x, in columns.
    pub x: i32,
    /// The column's z, in columns.
    pub z: i32,
    /// The height.
    pub y: i32,
    /// Runs of equal blocks, row by row along x: 256 times the index in the palette, plus the length less one.
    pub runs: Vec<i32>,
}

/// Why a [`SavedWorld`] cannot be imported.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    /// A layer is outside the world, or its runs do not make 256 blocks of the palette.
    #[error("the layer of column {x} {z} at height {y} is damaged")]
    DamagedLayer {
        /// The column's x.
        x: i32,
        /// The column's z.
        z: i32,
        /// The height.
        y: i32,
    },
    /// There are no state numbers left to stand in for unknown blocks.
    #[error("it has too many blocks that these packs do not define")]
    TooManyUnknownBlocks,
}

impl Sandbox {
    /// The contents, by name.
    pub fn export(&self, biomes: &Biomes) -> SavedWorld {
        let mut columns: Vec<_> = self.edited.iter().collect();
        columns.sort_unstable_by_key(|(at, _)| at.to_array());
        let (mut palette, mut indices, mut layers) = (Vec::new(), FxHashMap::default(), Vec::new());
        let mut encode = |run: &[BlockState]| {
            let index = *indices.entry(run[0]).or_insert_with(|| {
                palette.push(self.describe(run[0]));
                palette.len() - 1
            });
            (index * 256 + run.len() - 1) as i32
        };
        for (at, stack) in columns {
            let is_edited =
                |&(index, grid): &(usize, &SectionGrid<_>)| *grid != self.flat_blocks[index];
            for (index, grid) in stack.iter().enumerate().filter(is_edited) {
                for y in (section_bottom(index)..)
                    .take(16)
                    .filter(|&y| !grid.is_layer_of(y, flat_block(y)))
                {
                    let runs = grid.layer(y).chunk_by(BlockState::eq).map(&mut encode).collect();
                    layers.push(SavedLayer { x: at.x, z: at.y, y, runs });
                }
            }
        }
        SavedWorld {
            biome: self
                .foreign_biome
                .clone()
                .unwrap_or_else(|| biomes.get(self.biome()).name.into()),
            has_sky: self.has_sky,
            is_evenly_lit: self.is_evenly_lit,
            palette,
            layers,
            landmarks: self.landmarks.clone(),
            items: Vec::from_iter(self.items.iter().map(|(&(position, slot), stack)| SavedItem {
                position: position.into(),
                slot,
                stack: stack.clone(),
            })),
        }
    }

    /// A sandbox with these contents, and the names in them that the packs do not define. Such a block
    /// acts as a solid cube and such a biome as plains, and both keep their names in later exports.
    pub fn import(
        saved: &SavedWorld,
        blocks: Blocks,
        biomes: &Biomes,
    ) -> Result<(Self, Vec<String>), ImportError> {
        let mut sandbox = Self::with_blocks(blocks);
        let biome = biomes.find(&saved.biome);
        sandbox.biomes = SectionGrid::uniform(biome.unwrap_or_default());
        sandbox.foreign_biome = biome.is_none().then(|| saved.biome.clone());
        sandbox.set_sky(saved.has_sky);
        sandbox.is_evenly_lit = saved.is_evenly_lit;
        sandbox.landmarks.clone_from(&saved.landmarks);
        let palette = saved.palette.iter().map(|name| sandbox.state_named(name));
        let palette = palette.collect::<Result<Vec<_>, _>>()?;
        for &SavedLayer { x, z, y, ref runs } in &saved.layers {
            let is_inside = HEIGHTS.contains(&y)
                && [x, z].iter().all(|at| (!MAX_COLUMN..=MAX_COLUMN).contains(at));
            let layer = decode(runs, &palette)
                .filter(|_| is_inside)
                .ok_or(ImportError::DamagedLayer { x, z, y })?;
            let brightest =
                runs.iter().map(|&run| blocks.traits(palette[run as usize / 256]).light).max();
            sandbox.disturb(IVec2::new(x, z), y, brightest.unwrap_or(0));
            let grid = &mut sandbox.stack_mut(IVec2::new(x, z))[section_index(y)];
            *grid = SectionGrid::from_layers(|height| {
                if height == y & 15 { layer } else { *grid.layer(height) }
            });
        }
        for SavedItem { position, slot, stack } in &saved.items {
            sandbox.set_container_item(*position, *slot, stack.clone());
        }
        let unknown = sandbox
            .foreign
            .iter()
            .chain(biome.is_none().then_some(&saved.biome))
            .cloned()
            .collect();
        Ok((sandbox, unknown))
    }

    fn describe(&self, state: BlockState) -> String {
        self.foreign
            .get(usize::from(u16::MAX - state.0))
            .cloned()
            .unwrap_or_else(|| self.blocks.describe(state))
    }

    fn state_named(&mut self, name: &str) -> Result<BlockState, ImportError> {
        if let Ok(named) = self.blocks.parse(name) {
            return Ok(named.state);
        }
        let number = usize::from(u16::MAX) - self.foreign.len();
        if number < Blocks::VANILLA_STATES + self.blocks.custom_traits.len() {
            return Err(ImportError::TooManyUnknownBlocks);
        }
        self.foreign.push(name.to_owned());
        Ok(BlockState(number as u16))
    }
}

fn decode(runs: &[i32], palette: &[BlockState]) -> Option<Layer<BlockState>> {
    let mut layer = [BlockState::AIR; 256];
    let mut filled = 0;
    for &run in runs {
        let run = usize::try_from(run).ok()?;
        let end = filled + run % 256 + 1;
        layer.get_mut(filled..end)?.fill(*palette.get(run / 256)?);
        filled = end;
    }
    (filled == 256).then_some(layer)
}
