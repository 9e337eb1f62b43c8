//! Bringing a copper golem's statue back to life.

use crate::prelude::*;

const FACING: &str = "minecraft:cardinal_direction";
/// From bright to green, each bare and waxed.
const STATUES: [[BlockId; 2]; 4] = [
    [BlockId::COPPER_GOLEM_STATUE, BlockId::WAXED_COPPER_GOLEM_STATUE],
    [BlockId::EXPOSED_COPPER_GOLEM_STATUE, BlockId::WAXED_EXPOSED_COPPER_GOLEM_STATUE],
    [BlockId::WEATHERED_COPPER_GOLEM_STATUE, BlockId::WAXED_WEATHERED_COPPER_GOLEM_STATUE],
    [BlockId::OXIDIZED_COPPER_GOLEM_STATUE, BlockId::WAXED_OXIDIZED_COPPER_GOLEM_STATUE],
];

impl Live<'_> {
    /// Has a player's axe take a statue's wax, or else a layer of its patina. A bright one wakes.
    pub(super) fn scrape_statue(&mut self, player: EntityId, at: IVec3) -> Option<()> {
        self.registry.item(self[player].held().id).has_tag("minecraft:is_axe").then_some(())?;
        let (block, blocks) = (self.block(at), self.registry.blocks);
        let age = STATUES.iter().position(|pair| pair.iter().any(|&it| block.is(it)))?;
        let is_waxed = block.is(STATUES[age][1]);
        if let Some(age) = age.checked_sub((!is_waxed).into()) {
            self.set_block(
                at,
                blocks.with(STATUES[age][0].state(), FACING, blocks.value(block, FACING)?)?,
            )?;
        } else {
            let spawn =
                Spawn::of(self.registry.woken_statue()?, floor_of(at), SpawnCause::Summoned)?;
            let golem = self.spawn(spawn).ok()?;
            if self.set_block(at, BlockState::AIR).is_none() {
                self.remove(golem, Removal::UsedUp);
                return None;
            }
        }
        self.wear_item(player, Slot::MainHand, 1);
        Some(())
    }
}
