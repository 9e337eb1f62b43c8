//! Frogspawn, and the eggs of sniffers and turtles, which hatch by the clock.
//!
//! Frogspawn needs water under it. Turtle eggs need sand, and give a baby each.

use super::{MAX_NESTS, UNREADY_TICKS};
use crate::prelude::*;

const FROGSPAWN_TICKS: IntRange = IntRange { min: 3600, max: 12_000 };
const TADPOLES: IntRange = IntRange { min: 2, max: 5 };
/// How long each of a sniffer egg's three stages lasts; half as long on moss.
const EGG_STAGE_TICKS: u32 = 8000;
const EGG_COUNTS: [&str; 4] = ["one_egg", "two_egg", "three_egg", "four_egg"];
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
            let Some(block) = self.ready_block(at) else {
                let due = self.now().after(UNREADY_TICKS);
                self.scene.nests.clutches.insert(at.to_array(), due);
                continue;
            };
            self.scene.nests.clutches.remove(&at.to_array());
            if self.ripen_clutch(at, block).is_none() {
                // Whatever the host or a limit has refused is tried again after another stage.
                self.incubate(at);
            }
        }
    }

    /// Gives none if it was refused, and is as it was.
    fn ripen_clutch(&mut self, at: IVec3, block: BlockState) -> Option<()> {
        let blocks = self.registry.blocks;
        let stages = ["no_cracks", "cracked", "max_cracked"]
            .map(|stage| blocks.with(block, "cracked_state", stage));
        if let Some(pair) = stages.windows(2).find(|pair| pair[0] == Some(block)) {
            return self.set_block(at, pair[1]?).map(drop);
        }
        let Some(young) = self.registry.tenant_of(block).filter(|_| !super::is_infested(block))
        else {
            return Some(());
        };
        let with_eggs = |count: &str| blocks.with(block, "turtle_egg_count", count);
        let (count, place) = if !block.is(BlockId::FROG_SPAWN) {
            (1 + EGG_COUNTS.iter().position(|it| with_eggs(it) == Some(block)).unwrap_or(0), at)
        } else if self.terrain.traits(at - IVec3::Y).is(BlockFlags::WATER) {
            (TADPOLES.sample(&self.rng) as usize, at - IVec3::Y)
        } else {
            // Spawn that has lost its pond dries up.
            return self.set_block(at, BlockState::AIR).map(drop);
        };
        let spawn = Spawn::of(young, floor_of(place), SpawnCause::ByEntity)?;
        let keep = |live: &mut Self, id: EntityId| live[id].status.insert(Status::PERSISTENT);
        let hatched = Vec::from_iter((0..count).flat_map(|_| self.spawn_with(spawn.clone(), keep)));
        hatched.first()?;
        let unhatched = (count - hatched.len()).checked_sub(1);
        let rest = unhatched.and_then(|more| with_eggs(EGG_COUNTS[more]));
        if self.set_block(at, rest.unwrap_or(BlockState::AIR)).is_none() {
            hatched.into_iter().for_each(|id| self.remove(id, Removal::UsedUp));
            return None;
        }
        Some(())
    }
}
