//! Breaking through blocks.
//!
//! Bosses do so only under `mobgriefing`, and never through bedrock, barriers, portals or
//! reinforced deepslate.

use super::dragon;
use crate::prelude::*;

/// A body breaks blocks no farther than this from its middle, however large it is.
const MAX_REACH_BLOCKS: f64 = 8.0;

impl Scene {
    /// The blocks in a box that a boss breaks, if the game rules let it.
    pub(super) fn breakable_by<'a>(
        &'a self,
        boss: &Entity,
        bounds: Bounds,
    ) -> impl Iterator<Item = IVec3> + use<'a> {
        let is_dragon = boss.loadout.quirks.contains(Quirks::DRAGON);
        let (min, max) = (boss.center() - MAX_REACH_BLOCKS, boss.center() + MAX_REACH_BLOCKS);
        let bounds = Bounds { min: bounds.min.clamp(min, max), max: bounds.max.clamp(min, max) };
        let region = self.env.allows(GameRules::MOB_GRIEFING).then(|| bounds.blocks());
        region.into_iter().flat_map(BlockRegion::positions).filter(move |&at| {
            let (state, blocks) = (self.terrain.block(at), self.terrain.blocks());
            !blocks.traits(state).is(BlockFlags::AIR | BlockFlags::FLUID | BlockFlags::FIRE)
                && self.terrain.is_loaded(at)
                && blocks.def(state).resistance < UNBREAKABLE
                && !state.is(BlockId::REINFORCED_DEEPSLATE)
                && !(is_dragon && dragon::spares(state))
        })
    }
}

impl Live<'_> {
    /// Has a boss break the blocks in a box.
    pub(super) fn smash(&mut self, boss: EntityId, bounds: Bounds, leaves_items: bool) {
        for at in Vec::from_iter(self.breakable_by(&self[boss], bounds)) {
            if leaves_items {
                self.destroy_block(at);
            } else {
                self.set_block(at, BlockState::AIR);
            }
        }
    }
}
