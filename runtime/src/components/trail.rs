use crate::prelude::*;

/// Leaves blocks where the entity walks.
#[derive(Debug, Json)]
#[json(component = "minecraft:trail", unsimulated)]
pub struct Trail {
    /// The block.
    #[json(default = "air")]
    pub block_type: BlockState,
    /// Must pass for one to be placed.
    pub spawn_filter: Filter,
    /// Its place relative to the feet, in blocks.
    pub spawn_offset: Vec3,
}
