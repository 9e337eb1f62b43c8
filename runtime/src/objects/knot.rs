//! The knot that ties leads to a fence.
//!
//! Using it ties more leads, or takes them back. It goes when it is hit.

use crate::ai::SCAN_TICKS;
use crate::prelude::*;

/// How far above the fence's foot a knot's lower edge is, in blocks.
const HEIGHT: f64 = 0.25;

/// A knot lasts as long as it has a fence, and a lead to hold.
pub(super) fn hold(cx: &mut MobCx<'_>) {
    let is_due = cx.until_my_turn(SCAN_TICKS) == 1;
    if !cx.scene.terrain.traits(cx.me.block_position()).is(BlockFlags::FENCE) {
        cx.later(|live, me| live.remove(me, Removal::UsedUp));
    } else if is_due {
        cx.later(|live, me| live.led_by(me).is_empty().then(|| live.remove(me, Removal::UsedUp)));
    }
}

impl Live<'_> {
    /// Hands the leads that a player holds to a fence's knot, which is made if there is none.
    pub(super) fn tie_to_fence(&mut self, player: EntityId, at: IVec3) -> Option<()> {
        let (block, led) = (self.block(at), self.led_by(player));
        (self.registry.blocks.traits(block).is(BlockFlags::FENCE) && !led.is_empty())
            .then_some(())?;
        let position = floor_of(at) + DVec3::Y * HEIGHT;
        let is_knot = |it: &Entity| it.loadout.quirks.contains(Quirks::KNOT);
        let knot = match self.entities.nearest(position, 0.5, Class::ANY, is_knot) {
            Some(knot) => knot.id,
            None => self
                .spawn(Spawn::of(self.registry.leash_knot()?, position, SpawnCause::ByEntity)?)
                .ok()?,
        };
        led.into_iter().for_each(|id| _ = self.leash(id, knot));
        Some(())
    }
}
