//! Commands that change and test blocks.

use mobkiln_command::commands::{Fill, OldBlocks, SetBlock, TestForBlock};
use mobkiln_command::{BlockTest, Position};

use super::{CommandError, Origin, Outcome, Reply, Run};
use crate::prelude::*;

impl Run for SetBlock {
    fn run(&self, live: &mut Live<'_>, origin: &Origin) -> Outcome {
        Fill { corners: [self.position; 2], block: self.block, old: self.old, only: None }
            .run(live, origin)
    }
}

impl Run for Fill {
    fn run(&self, live: &mut Live<'_>, origin: &Origin) -> Outcome {
        let region = region(live, origin, self.corners, origin.max_fill_blocks)?;
        let changed = region.positions().filter(|&position| {
            let is_inner = position.cmpgt(region.min).all() && position.cmplt(region.max).all();
            let block = match self.old {
                OldBlocks::Outline if is_inner => return false,
                OldBlocks::Hollow if is_inner => BlockState::AIR,
                _ => self.block,
            };
            place(live, position, block, self.old, self.only.as_ref())
        });
        match changed.count() {
            0 => Err(CommandError::Refused("no block would change")),
            count => Ok(Reply::Blocks(count)),
        }
    }
}

fn place(
    live: &mut Live<'_>,
    at: IVec3,
    block: BlockState,
    mode: OldBlocks,
    only: Option<&BlockTest>,
) -> bool {
    let old = live.block(at);
    if mode == OldBlocks::Keep && !old.is_air() || only.is_some_and(|only| !only.matches(old)) {
        return false;
    }
    let was_destroyed = mode == OldBlocks::Destroy && live.destroy_block(at);
    live.set_block(at, block).is_some() || was_destroyed
}

impl Run for TestForBlock {
    fn run(&self, live: &mut Live<'_>, origin: &Origin) -> Outcome {
        match live.block_at_position(self.position, origin)? {
            found if self.block.matches(found) => Ok(Reply::Blocks(1)),
            found => Err(CommandError::OtherBlock(live.registry.blocks.describe(found))),
        }
    }
}

impl Live<'_> {
    pub(super) fn block_at_position(
        &mut self,
        position: Position,
        origin: &Origin,
    ) -> Outcome<BlockState> {
        let position = inside_the_world(self, origin.block(position))?;
        Ok(self.block(position))
    }
}

/// The box between two corners, which may hold `limit` blocks.
pub(super) fn region(
    live: &mut Live<'_>,
    origin: &Origin,
    corners: [Position; 2],
    limit: u32,
) -> Outcome<BlockRegion> {
    let [from, to] = corners.map(|corner| inside_the_world(live, origin.block(corner)));
    let region = BlockRegion::between(from?, to?);
    let blocks = (region.max - region.min + 1).to_array().map(|side| side as u128).iter().product();
    if blocks > limit.into() {
        return Err(CommandError::TooManyBlocks { blocks, limit });
    }
    live.spend(blocks as usize).map(|()| region)
}

pub(super) fn inside_the_world(live: &Live<'_>, block: IVec3) -> Outcome<IVec3> {
    if !is_in_world(block.as_dvec3()) {
        Err(SpawnError::OutsideWorld.into())
    } else if !live.world.heights().contains(&block.y) {
        Err(CommandError::Refused("the position is above or below the world's blocks"))
    } else {
        Ok(block)
    }
}
