//! The blocks of a `.mcstructure` file.

use super::is_in_world;
use super::{BlockError, BlockState, Blocks, StateValue};
use crate::state::Tag;
use crate::{IVec3, Live};

/// A box of blocks that was saved by the game.
#[derive(Clone, Debug)]
pub struct Structure {
    size: IVec3,
    /// By x, then y, then z. None leaves the world's block as it is.
    blocks: Vec<Option<BlockState>>,
    left_out: Vec<String>,
}

/// Why a structure cannot be read or placed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StructureError {
    /// It is beyond [`Structure::MAX_FILE_BYTES`] or [`Structure::MAX_BLOCKS`].
    #[error(
        "a structure has at most {} blocks, in a file of at most {} bytes",
        Structure::MAX_BLOCKS,
        Structure::MAX_FILE_BYTES
    )]
    TooLarge,
    /// It is something else, is cut short, or holds text that is not UTF-8, as saved entities may.
    #[error(
        "it is not uncompressed little-endian NBT with UTF-8 text; if the game saved it, save it without entities"
    )]
    NotNbt,
    /// This part is missing or has the wrong shape.
    #[error("`{0}` is missing or malformed")]
    Malformed(&'static str),
    /// Its palette has a block that these packs do not define.
    #[error("{}", .0.to_string().escape_debug())]
    Block(#[from] BlockError),
    /// Part of it would lie outside the world.
    #[error("it would not fit inside the world there")]
    OutsideWorld,
}

impl Structure {
    /// The largest box that the game saves: 64 × 384 × 64.
    pub const MAX_BLOCKS: usize = 64 * 384 * 64;
    /// Room for both layers of the largest box, and a few megabytes more.
    pub const MAX_FILE_BYTES: usize = 16 << 20;

    /// Reads a file's contents.
    pub fn read(bytes: &[u8], blocks: &Blocks) -> Result<Self, StructureError> {
        if bytes.len() > Self::MAX_FILE_BYTES {
            return Err(StructureError::TooLarge);
        }
        let root = crate::save::read_nbt(bytes).ok_or(StructureError::NotNbt)?;
        let size = match *list(root.get("size")) {
            [Tag::Int(x @ 1..), Tag::Int(y @ 1..), Tag::Int(z @ 1..)] => IVec3::new(x, y, z),
            _ => return Err(StructureError::Malformed("size")),
        };
        let volume: u128 = size.to_array().map(|side| side as u128).iter().product();
        if volume > Self::MAX_BLOCKS as u128 {
            return Err(StructureError::TooLarge);
        }
        let (body, mut left_out) = (root.get("structure"), Vec::new());
        let (layers, palette) =
            (list(body.get("block_indices")), body.get("palette").get("default"));
        let states = list(palette.get("block_palette"))
            .iter()
            .map(|entry| block(entry, blocks, &mut left_out));
        let states: Vec<_> = states.collect::<Result<_, _>>()?;
        let look_up = |index: &Tag| match *index {
            Tag::Int(-1) => Some(None),
            Tag::Int(index) => states.get(usize::try_from(index).ok()?).copied().map(Some),
            _ => None,
        };
        let indices = layers.first().map(list).filter(|layer| layer.len() as u128 == volume);
        let blocks = indices.and_then(|layer| layer.iter().map(look_up).collect());
        let unused = [
            ("its entities", !list(body.get("entities")).is_empty()),
            ("what its blocks contain", !palette.get("block_position_data").entries().is_empty()),
            (
                "the water in waterlogged blocks",
                layers.iter().skip(1).flat_map(list).any(|it| *it != Tag::Int(-1)),
            ),
        ];
        left_out.extend(unused.into_iter().filter(|part| part.1).map(|part| part.0.to_owned()));
        left_out.sort_unstable();
        left_out.dedup();
        Ok(Self {
            size,
            blocks: blocks.ok_or(StructureError::Malformed("block_indices"))?,
            left_out,
        })
    }

    /// Its width, height and depth, in blocks.
    pub fn size(&self) -> IVec3 {
        self.size
    }

    /// What the file holds that is not placed, in words.
    pub fn left_out(&self) -> &[String] {
        &self.left_out
    }
}

impl Live<'_> {
    /// Places a structure with its lowest corner at `corner`, and returns how many blocks changed.
    pub fn place_structure(
        &mut self,
        structure: &Structure,
        corner: IVec3,
    ) -> Result<usize, StructureError> {
        let (size, heights) = (structure.size, self.world.heights());
        let last = corner.saturating_add(size - 1);
        let is_inside = |at: IVec3| heights.contains(&at.y) && is_in_world(at.as_dvec3());
        if !is_inside(corner) || !is_inside(last) {
            return Err(StructureError::OutsideWorld);
        }
        let changed = (0..).zip(&structure.blocks).filter_map(|(index, &block)| {
            let offset =
                IVec3::new(index / size.z / size.y, index / size.z % size.y, index % size.z);
            self.set_block(corner + offset, block?)
        });
        Ok(changed.count())
    }
}

fn list(tag: &Tag) -> &[Tag] {
    if let Tag::List(items) = tag { items } else { &[] }
}

/// An entry of the palette. Files outlive states, so one that the block has lost is only noted.
fn block(
    entry: &Tag,
    blocks: &Blocks,
    left_out: &mut Vec<String>,
) -> Result<BlockState, StructureError> {
    let Tag::String(name) = entry.get("name") else {
        return Err(StructureError::Malformed("block_palette"));
    };
    let mut states = Vec::new();
    for (key, value) in entry.get("states").entries() {
        let value = match value {
            Tag::Byte(flag) => StateValue::Bool(*flag != 0),
            Tag::Int(number) => StateValue::Int(*number),
            Tag::String(text) => StateValue::Text(text),
            _ => return Err(StructureError::Malformed("states")),
        };
        match blocks.resolve(name, [(key.as_str(), value)]) {
            Err(BlockError::UnknownState { block, .. }) => {
                left_out.push(format!("the state `{}` of `{block}`", key.escape_debug()))
            }
            _ => states.push((key.as_str(), value)),
        }
    }
    Ok(blocks.resolve(name, states)?.state)
}
