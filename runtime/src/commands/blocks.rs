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
        let [from, to] = self.corners.map(|corner| inside_the_world(live, origin, corner));
        let region = BlockRegion::between(from?, to?);
        let blocks =
            (region.max - region.min + 1).to_array().map(|side| side as u128).iter().product();
        if blocks > origin.max_fill_blocks.into() {
            return Err(CommandError::TooManyBlocks { blocks, limit: origin.max_fill_blocks });
        }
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
        let position = inside_the_world(live, origin, self.position)?;
        match live.block(position) {
            found if self.block.matches(found) => Ok(Reply::Blocks(1)),
            found => Err(CommandError::OtherBlock(live.registry.blocks.describe(found))),
        }
    }
}

fn inside_the_world(live: &Live<'_>, origin: &Origin, position: Position) -> Outcome<IVec3> {
    let block = origin.block(position);
    if block.as_dvec3().abs().max_element() > WORLD_LIMIT {
        Err(SpawnError::OutsideWorld.into())
    } else if !live.world.heights().contains(&block.y) {
        Err(CommandError::Refused("the position is above or below the world's blocks"))
    } else {
        Ok(block)
    }
}
