//! Frogspawn, and the eggs of sniffers and turtles, which hatch by the clock.
//!
//! Frogspawn needs water under it. Turtle eggs need sand, and give a baby each.

use super::MAX_NESTS;
use crate::prelude::*;

const FROGSPAWN_TICKS: IntRange = IntRange { min: 3600, max: 12_000 };
const TADPOLES: IntRange = IntRange { min: 2, max: 5 };
/// How long each of a sniffer egg's three stages lasts; half as long on moss.
const EGG_STAGE_TICKS: u32 = 8000;
/// How long each of a turtle egg's three stages lasts.
const TURTLE_STAGE_TICKS: IntRange = IntRange { min: 24_000, max: 48_000 };

impl Live<'_> {
    /// Starts the clock of the frogspawn or egg at a place. [`Live::set_block`] does this
    /// by itself; call it for one that the host has placed.
    pub fn incubate(&mut self, at: IVec3) {
        let block = self.block(at);
        let wait_ticks = if block.is(BlockId::FROG_SPAWN) {
            FROGSPAWN_TICKS.sample(&self.rng) as u32
        } else if block.is(BlockId::SNIFFER_EGG) {
            let is_on_moss = self.block(at - IVec3::Y).is(BlockId::MOSS_BLOCK);
            if is_on_moss { EGG_STAGE_TICKS / 2 } else { EGG_STAGE_TICKS }
        } else if block.is(BlockId::TURTLE_EGG) && self.is_on_sand(at) {
            TURTLE_STAGE_TICKS.sample(&self.rng) as u32
        } else {
            return;
        };
        if self.nests.clutches.len() < MAX_NESTS {
            let due = self.now().after(wait_ticks);
            self.scene.nests.clutches.insert(at.to_array(), due);
        }
    }

    fn is_on_sand(&mut self, at: IVec3) -> bool {
        let below = self.block(at - IVec3::Y);
        [BlockId::SAND, BlockId::RED_SAND, BlockId::SUSPICIOUS_SAND]
            .into_iter()
            .any(|it| below.is(it))
    }

    pub(super) fn tend_clutches(&mut self) {
        let due = self.nests.clutches.iter().filter(|&(_, &due)| due <= self.now());
        for at in Vec::from_iter(due.map(|(&at, _)| IVec3::from(at))) {
            if let Some(block) = self.ready_block(at) {
                self.scene.nests.clutches.remove(&at.to_array());
                self.ripen_clutch(at, block);
            }
        }
    }

    fn ripen_clutch(&mut self, at: IVec3, block: BlockState) -> Option<()> {
        let blocks = self.registry.blocks;
        let stages = ["no_cracks", "cracked", "max_cracked"]
            .map(|stage| blocks.with(block, "cracked_state", stage));
        if let Some(pair) = stages.windows(2).find(|pair| pair[0] == Some(block)) {
            return self.set_block(at, pair[1]?).map(drop);
        }
        let young = self.registry.tenant_of(block).filter(|_| !super::is_infested(block))?;
        self.set_block(at, BlockState::AIR)?;
        let (count, place) = if block.is(BlockId::FROG_SPAWN) {
            // Spawn that has lost its pond dries up.
            self.terrain.traits(at - IVec3::Y).is(BlockFlags::WATER).then_some(())?;
            (TADPOLES.sample(&self.rng), at - IVec3::Y)
        } else {
            let is_count =
                |count: &&str| blocks.with(block, "turtle_egg_count", *count) == Some(block);
            let more = ["one_egg", "two_egg", "three_egg", "four_egg"].iter().position(is_count);
            (1 + more.unwrap_or(0) as i32, at)
        };
        for _ in 0..count {
            let spawn = Spawn::of(young, floor_of(place), SpawnCause::ByEntity)?;
            self.spawn_with(spawn, |live, id| live[id].status.insert(Status::PERSISTENT)).ok()?;
        }
        Some(())
    }
}
