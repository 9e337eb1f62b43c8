//! The status effects that act when their bearer is hurt or dies.
//!
//! Oozing leaves medium slimes, Weaving leaves webs if `mobgriefing` is on, and the gust of Wind
//! Charged is harmless.

use crate::prelude::*;

const INFESTATION_CHANCE: f32 = 0.1;
const OOZED_SLIMES: u32 = 2;
const WEBS: usize = 3;
/// How many places are tried for those.
const WEB_TRIES: usize = 15;
const GUST_POWER: f32 = 3.0;

impl Live<'_> {
    /// Now and then lets one or two silverfish out of a hurt creature that is Infested.
    pub(super) fn shed_vermin(&mut self, id: EntityId) {
        if self[id].effects.has(Effect::Infested)
            && self.rng(id).chance(INFESTATION_CHANCE)
            && let Some(vermin) = self.registry.vermin()
        {
            for _ in 0..self.rng(id).int_between(1, 2) {
                self.spawn_beside(id, vermin, SpawnCause::ByEntity);
            }
        }
    }

    /// Sets off the Oozing, Weaving and Wind Charged of a creature that has died.
    pub(super) fn release_afflictions(&mut self, id: EntityId) {
        if self[id].effects.has(Effect::Oozing)
            && let Some(slime) = self.registry.oozed_slime()
        {
            for _ in 0..OOZED_SLIMES {
                self.spawn_beside(id, slime, SpawnCause::ByEntity);
            }
        }
        if self[id].effects.has(Effect::Weaving) && self.env.allows(GameRules::MOB_GRIEFING) {
            self.spin_webs(id);
        }
        if self[id].effects.has(Effect::WindCharged) {
            self.explode(&Blast {
                source: Some(id),
                damage_scaling: 0.0,
                breaks_blocks: false,
                toggles_blocks: true,
                ..Blast::new(self[id].center(), GUST_POWER)
            });
        }
    }

    fn spin_webs(&mut self, id: EntityId) {
        let mut spun = 0;
        for _ in 0..WEB_TRIES {
            let rng = self.rng(id);
            let at = self[id].block_position()
                + IVec3::new(rng.int_between(-1, 1), 0, rng.int_between(-1, 1));
            if spun < WEBS
                && self.block(at).is_air()
                && self.terrain.traits(at - IVec3::Y).is(BlockFlags::FULL)
            {
                spun += usize::from(self.set_block(at, BlockState::WEB).is_some());
            }
        }
    }
}
