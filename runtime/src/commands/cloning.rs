//! `clone` and `testforblocks`.

use mobkiln_command::Position;
use mobkiln_command::commands::{CloneBlocks, CloneMode, TestForBlocks};
use rustc_hash::FxHashSet;

use super::blocks::{inside_the_world, region};
use super::{CommandError, Origin, Outcome, Reply, Run};
use crate::prelude::*;

/// How many blocks the game lets one command copy or compare.
const MAX_CLONED_BLOCKS: u32 = 655_360;

/// A box, and the way from it to its counterpart, whose lowest corner is `other`.
fn pair(
    live: &mut Live<'_>,
    origin: &Origin,
    corners: [Position; 2],
    other: Position,
) -> Outcome<(BlockRegion, IVec3)> {
    let source = region(live, origin, corners, MAX_CLONED_BLOCKS)?;
    let shift = inside_the_world(live, origin.block(other))? - source.min;
    inside_the_world(live, source.max + shift)?;
    Ok((source, shift))
}

impl Run for CloneBlocks {
    fn run(&self, live: &mut Live<'_>, origin: &Origin) -> Outcome {
        let (source, shift) = pair(live, origin, self.corners, self.destination)?;
        let copy = BlockRegion { min: source.min + shift, max: source.max + shift };
        if self.mode == CloneMode::Normal && source.overlaps(&copy) {
            return Err(CommandError::Refused("the copy would overlap the original"));
        }
        let is_wanted = |&(_, block): &(IVec3, BlockState)| {
            !(self.skips_air && block.is_air())
                && self.only.as_ref().is_none_or(|it| it.matches(block))
        };
        let blocks =
            Vec::from_iter(source.positions().map(|at| (at, live.block(at))).filter(is_wanted));
        let mut contents = Vec::new();
        for &(at, _) in &blocks {
            for slot in 0..live.container_size(at) {
                let copy = |it: &mut ItemStack| match self.mode {
                    CloneMode::Move => std::mem::take(it),
                    _ => it.clone(),
                };
                contents.extend(live.edit_container_item(at, slot, copy).map(|it| (at, slot, it)));
            }
        }
        // A block whose copy the host refuses stays where it is, with all that it holds.
        let mut copied = FxHashSet::default();
        for &(at, block) in &blocks {
            if live.set_block(at + shift, block).is_some() || live.block(at + shift) == block {
                copied.insert(at);
            }
        }
        for (at, slot, mut stack) in contents {
            let place = match self.mode {
                _ if copied.contains(&at) => at + shift,
                CloneMode::Move => at,
                _ => continue,
            };
            let is_overwritten =
                place == at && shift != IVec3::ZERO && copied.contains(&(at - shift));
            if !is_overwritten {
                live.edit_container_item(place, slot, |it| *it = stack.split(u16::MAX));
            }
            if self.mode == CloneMode::Move {
                live.drop_item(center_of(at), stack);
            }
        }
        for &(at, _) in blocks.iter().filter(|_| self.mode == CloneMode::Move) {
            if copied.contains(&at) && !copied.contains(&(at - shift)) {
                live.set_block(at, BlockState::AIR);
            }
        }
        match blocks.len() {
            0 => Err(CommandError::Refused("there is no block to copy")),
            count => Ok(Reply::Blocks(count)),
        }
    }
}

impl Run for TestForBlocks {
    fn run(&self, live: &mut Live<'_>, origin: &Origin) -> Outcome {
        are_alike(live, self, origin)?
            .then_some(Reply::Done)
            .ok_or(CommandError::Refused("the blocks differ"))
    }
}

pub(super) fn are_alike(
    live: &mut Live<'_>,
    test: &TestForBlocks,
    origin: &Origin,
) -> Outcome<bool> {
    let (pattern, shift) = pair(live, origin, test.corners, test.other)?;
    Ok(pattern.positions().all(|at| {
        let block = live.block(at);
        test.skips_air && block.is_air() || block == live.block(at + shift)
    }))
}
