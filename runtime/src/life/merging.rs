//! Merging dropped stacks, and orbs, that lie together.
//!
//! All stacks of one item take their turn in the same tick, oldest first. Each signs the block that
//! it lies in and reads the signatures around it, so the cost per stack is the same in any heap.

use rustc_hash::FxHashMap;

use crate::prelude::*;

const PERIOD_TICKS: u32 = 20;
/// How near two must be along each axis, in blocks.
const REACH: DVec3 = DVec3::new(0.75, 0.25, 0.75);
/// Orbs merge up to this many points.
const MAX_ORB_POINTS: u32 = 32_767;

/// The last pile with room left that each block has seen in this tick, by what it is a pile of.
#[derive(Debug, Default)]
pub(crate) struct OpenPiles {
    tick: Tick,
    by_place: FxHashMap<(IVec3, ItemStack), EntityId>,
}

pub(super) fn seek_company(cx: &mut MobCx<'_>) {
    let is_my_turn = cx.now.0.wrapping_add(cx.me.held().id.0).is_multiple_of(PERIOD_TICKS);
    if is_my_turn && cx.scene.room_in(cx.me) > 0 && may_have_company(cx) {
        cx.later(|live, me| live.merge(me));
    }
}

/// Rules out most lone piles while the tick still runs in parallel.
fn may_have_company(cx: &MobCx<'_>) -> bool {
    const MAX_CHECKED: u32 = 64;
    let (me, mut is_found) = (cx.me, false);
    // Both have yet to move in this tick.
    let reach = REACH + 0.25 + me.body.velocity.abs().as_dvec3() * 2.0;
    let (radius, mask) = (reach.x.max(reach.z) as f32, Class::ITEM | Class::ORB);
    let is_crowded = cx.scene.entities.visit_around(cx.slot, radius, mask, MAX_CHECKED, |other| {
        is_found |= (other.position() - me.position()).abs().cmple(reach).all()
            && other.held().id == me.held().id;
    });
    is_found || is_crowded
}

impl Scene {
    /// How many more items or points a pile can take.
    fn room_in(&self, pile: &Entity) -> u32 {
        match pile.held() {
            _ if pile.loadout.quirks.contains(Quirks::ORB) => {
                MAX_ORB_POINTS.saturating_sub(pile.extra.experience)
            }
            stack if stack.is_empty() => 0,
            stack => {
                self.registry.items.get(stack.id).stack_size.saturating_sub(stack.count).into()
            }
        }
    }
}

impl Live<'_> {
    /// The newer pile takes from the older, so that nothing expires or can be picked up too soon.
    fn merge(&mut self, id: EntityId) {
        let now = self.now();
        if std::mem::replace(&mut self.scratch.open_piles.tick, now) != now {
            self.scratch.open_piles.by_place.clear();
        }
        let (position, block) = (self[id].position(), self[id].block_position());
        let mut key = (block, self[id].held().with_count(1));
        let around = BlockRegion::between(block_of(position - REACH), block_of(position + REACH));
        for at in around.positions() {
            key.0 = at;
            let older =
                self.scratch.open_piles.by_place.get(&key).and_then(|&older| self.entity(older));
            let is_like = |it: &&Entity| {
                it.is_kin(&self[id]) && (it.position() - position).abs().cmple(REACH).all()
            };
            if let Some(older) = older.filter(is_like) {
                self.pour(older.id, id);
            }
        }
        if self.room_in(&self[id]) > 0 {
            self.scratch.open_piles.by_place.insert((block, key.1), id);
        }
    }

    fn pour(&mut self, from: EntityId, into: EntityId) {
        let room = self.room_in(&self[into]);
        if self[into].loadout.quirks.contains(Quirks::ITEM) {
            let taken = self.take_dropped(from, room as u16);
            self.edit_item(into, Slot::MainHand.into(), |stack| stack.count += taken.count);
        } else if self[from].extra.experience <= room {
            self[into].extra.experience += self[from].extra.experience;
            self.remove(from, Removal::UsedUp);
        }
        let barred_until = self[from].extra.pickup_barred_until;
        if barred_until > self[into].extra.pickup_barred_until {
            self[into].extra.pickup_barred_until = barred_until;
        }
    }
}
