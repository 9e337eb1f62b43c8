//! Keeps entities that are near each other in the world near each other in memory.

use crate::prelude::*;

/// Entities are moved into place over this many ticks, so that none pays for all of them.
const MOVING_TICKS: usize = 16;
/// Fewer entities fit in the processor's caches however they are ordered.
const MIN_ENTITIES: usize = 1024;

#[derive(Debug, Default)]
pub(super) struct Packing {
    /// How many entities have come or gone since the last sort.
    pub disorder: usize,
    sorted_at: Tick,
    /// The entities still to be moved, the next one last, each with its place on the curve.
    pending: Vec<(u32, EntityId)>,
    /// The slot that the next one moves to.
    next_slot: usize,
}

impl Simulation {
    pub(super) fn pack(&mut self) {
        /// Mobs drift apart even if none comes or goes.
        const RESORT_TICKS: u32 = 6000;
        let (count, now) = (self.minds.len(), self.now());
        let packing = &mut self.scratch.packing;
        let stale = packing.disorder > count / 4 || now.since(packing.sorted_at) > RESORT_TICKS;
        if stale && count >= MIN_ENTITIES && packing.pending.is_empty() {
            let all = self.scene.entities.all().iter();
            packing.pending.extend(all.map(|entity| (place_on_curve(entity), entity.id)));
            packing.pending.sort_unstable_by_key(|&(place, _)| std::cmp::Reverse(place));
            (packing.disorder, packing.next_slot, packing.sorted_at) = (0, 0, now);
        }
        for _ in 0..count.div_ceil(MOVING_TICKS) {
            let Some((_, id)) = self.scratch.packing.pending.pop() else {
                return self.scratch.packing.pending.shrink_to_fit();
            };
            let next = self.scratch.packing.next_slot;
            if let Some(slot) = self.entities.slot(id).filter(|&slot| slot >= next) {
                self.swap_slots(slot, next);
                self.scratch.packing.next_slot += 1;
            }
        }
    }

    pub(super) fn swap_slots(&mut self, a: usize, b: usize) {
        self.scene.entities.swap(a, b);
        self.minds.swap(a, b);
    }
}

/// The position of an entity's 8-block cell on a Z-order curve.
fn place_on_curve(entity: &Entity) -> u32 {
    let block = entity.block_position();
    crate::entity::z_order(glam::IVec2::new(block.x, block.z) >> 3)
}
