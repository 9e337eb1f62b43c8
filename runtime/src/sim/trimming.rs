//! Gives back the room that a burst of work, such as a crowd's arrival, has left in the buffers.

use crate::prelude::*;

const TRIM_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// The buffers of fewer entities are too small to matter.
const MIN_ENTITIES: usize = 1024;
/// A buffer keeps room for one item for this many entities, which is more than a usual tick needs.
pub(super) const ENTITIES_PER_ITEM: usize = 16;

impl Simulation {
    pub(super) fn trim_buffers(&mut self) {
        if !self.now().0.is_multiple_of(TRIM_TICKS) || self.minds.len() < MIN_ENTITIES {
            return;
        }
        let (room, scratch) = (self.minds.len() / ENTITIES_PER_ITEM, &mut self.scratch);
        self.outputs.shrink_to(room);
        self.queue.shrink_to(room);
        scratch.due.shrink_to(room);
        scratch.removed.shrink_to(room);
        scratch.gathered.shrink_to(room);
        scratch.batches.iter_mut().for_each(super::tick::Batch::trim);
        scratch.searches.shrink_to(room);
    }
}
