//! Stone with a silverfish in it.
//!
//! The silverfish comes out when the block is mined without Silk Touch or destroyed by a command,
//! or when a hurt one calls.

use crate::prelude::*;

/// Each block that can be infested, and what it then is.
const HOSTS: [(BlockId, BlockId); 7] = [
    (BlockId::STONE, BlockId::INFESTED_STONE),
    (BlockId::COBBLESTONE, BlockId::INFESTED_COBBLESTONE),
    (BlockId::STONE_BRICKS, BlockId::INFESTED_STONE_BRICKS),
    (BlockId::MOSSY_STONE_BRICKS, BlockId::INFESTED_MOSSY_STONE_BRICKS),
    (BlockId::CRACKED_STONE_BRICKS, BlockId::INFESTED_CRACKED_STONE_BRICKS),
    (BlockId::CHISELED_STONE_BRICKS, BlockId::INFESTED_CHISELED_STONE_BRICKS),
    (BlockId::DEEPSLATE, BlockId::INFESTED_DEEPSLATE),
];

/// What a block becomes when a silverfish moves in, if one can.
pub(crate) fn infested(block: BlockState, blocks: &Blocks) -> Option<BlockState> {
    let infested = HOSTS.iter().find(|(host, _)| block.is(*host))?.1.state();
    let axis = blocks.value(block, "pillar_axis");
    Some(axis.and_then(|axis| blocks.with(infested, "pillar_axis", axis)).unwrap_or(infested))
}

pub(crate) fn is_infested(block: BlockState) -> bool {
    HOSTS.iter().any(|&(_, infested)| block.is(infested))
}

impl Live<'_> {
    pub(super) fn release_silverfish(&mut self, at: IVec3) -> Option<EntityId> {
        let silverfish = self.registry.tenant_of(BlockId::INFESTED_STONE.state())?;
        self.spawn(Spawn::of(silverfish, floor_of(at), SpawnCause::ByEntity)?).ok()
    }
}
