//! Blocks that hold creatures: hives, eggs and infested stone.

mod clutches;
mod hives;
mod infestation;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use infestation::{infested, is_infested};

use crate::prelude::*;

/// Ticks between two rounds of the occupied hives and the clutches.
const ROUND_TICKS: u32 = TICKS_PER_SECOND;
/// How much longer a nest waits when its time has come, but the host does not have it ready.
const UNREADY_TICKS: u32 = 30 * TICKS_PER_SECOND;
/// At most this many hives are occupied, and as many clutches brood. Further hives count as full,
/// and further eggs do not hatch.
const MAX_NESTS: usize = 1 << 16;

/// What lives inside blocks.
#[derive(Debug, Default, State)]
pub(crate) struct Nests {
    /// The mobs in each occupied hive, in the order in which they came.
    hives: BTreeMap<[i32; 3], Vec<hives::Lodger>>,
    /// The occupied hives at or beside which blocks have changed since the last round.
    stirred: BTreeSet<[i32; 3]>,
    /// Who has knocked at which hive in this tick.
    arrivals: Vec<(EntityId, IVec3)>,
    /// The hives to be emptied at the end of this tick.
    evictions: Vec<(IVec3, hives::Exit)>,
    /// When each clutch next cracks or hatches.
    clutches: BTreeMap<[i32; 3], Tick>,
}

impl Nests {
    /// Forgets every mob that is in a hive. Eggs are blocks, and stay.
    pub(crate) fn clear_hives(&mut self) {
        *self = Self { clutches: std::mem::take(&mut self.clutches), ..Self::default() };
    }
}

impl Live<'_> {
    /// Runs at the end of a tick, since entities can only be taken out and put back then.
    pub(crate) fn tend_nests(&mut self) {
        for (hive, exit) in std::mem::take(&mut self.scene.nests.evictions) {
            self.empty_hive(hive, exit);
        }
        for (mob, hive) in std::mem::take(&mut self.scene.nests.arrivals) {
            self.enter_hive(mob, hive);
        }
        if self.now().0.is_multiple_of(ROUND_TICKS) {
            self.tend_hives();
            self.tend_clutches();
        }
    }

    /// Lets out what lived in a block that `breaker` has broken, or that was destroyed.
    pub(crate) fn rouse_tenants(&mut self, at: IVec3, was: BlockState, breaker: Option<EntityId>) {
        let is_gentle = |it: &Entity| it.held().level(Enchantment::SilkTouch) > 0;
        let is_gentle = breaker.and_then(|id| self.entity(id)).is_some_and(is_gentle);
        if hives::is_hive(was) {
            self.evict(at, if is_gentle { hives::Exit::Calm } else { hives::Exit::Disturbed });
        } else if is_infested(was) && !is_gentle {
            self.release_silverfish(at);
        }
    }

    /// The block at a place, unless the host does not have it ready.
    fn ready_block(&mut self, at: IVec3) -> Option<BlockState> {
        Some(self.block(at)).filter(|_| self.terrain.is_loaded(at))
    }
}
