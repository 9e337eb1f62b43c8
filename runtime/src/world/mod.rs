//! The host's world, and the runtime's copy of the parts near mobs.

mod biome;
mod column;
mod containers;
mod cursor;
mod grid;
mod host;
mod loading;
mod palette;
mod places;
mod ray;
mod relief;
mod structure;
mod terrain;

pub use biome::{BiomeDef, BiomeId, BiomeTagId, BiomeType, Biomes};
pub(crate) use containers::siphoned_slots;
pub use containers::usual_container_size;
pub use cursor::Cursor;
pub use grid::{Layer, SectionGrid};
pub use host::{Landmark, Light, Section, World};
pub use mobkiln_facts::{
    BlockBox, BlockDef, BlockError, BlockFlags, BlockId, BlockMatch, BlockProperty, BlockState,
    BlockTraits, Blocks, NamedBlock, StateValue,
};
pub use palette::Palette;
pub use places::{BlockRegion, WORLD_LIMIT, block_of, center_of, column_of, floor_of};
pub(crate) use places::{block_under, floor, is_in_world};
pub use ray::RayHit;
pub(crate) use relief::{PLAIN_FRICTION, Relief, ReliefCursor, is_felt, is_plain_cube};
pub use structure::{Structure, StructureError};
pub use terrain::Terrain;

#[cfg(test)]
mod tests;
