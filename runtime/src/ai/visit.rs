//! Going to a block and staying there for a while.

use crate::prelude::*;

/// A mob that could not reach a block leaves blocks alone for this many ticks.
const DISCOURAGED_TICKS: u32 = 60;

/// A mob's errand to a block.
#[derive(Debug, State)]
pub struct Visit {
    pub(crate) block: IVec3,
    /// When its stay is over; never, until it has arrived.
    leaves_at: Tick,
}

/// How far a [`Visit`] has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// It is on its way or staying, and wants this next.
    Busy(Step),
    /// It got there just now.
    Arrived,
    /// It has stayed the whole time.
    Stayed,
    /// It cannot get there, or was driven off.
    Failed,
}

impl Visit {
    pub(crate) fn to(block: IVec3) -> Self {
        Self { block, leaves_at: Tick::NEVER }
    }

    /// Takes note of where a mob that has set off is now. It has arrived when its body is within
    /// `radius` blocks of the block's middle.
    pub(crate) fn advance(&mut self, radius: f32, stay_ticks: u32, cx: &mut MobCx<'_>) -> Stage {
        let (middle, bounds) = (center_of(self.block), cx.me.body.bounds());
        let gap = middle.clamp(bounds.min, bounds.max).distance(middle) as f32;
        // No body gets nearer to the middle of a solid block than its faces are.
        let is_near_enough = gap <= radius + if cx.nav.is_moving() { 0.0 } else { 1.0 };
        if self.leaves_at != Tick::NEVER {
            match gap > radius + 2.0 {
                true => Stage::Failed,
                false if self.leaves_at <= cx.now => Stage::Stayed,
                false => {
                    Stage::Busy(Step::Until(self.leaves_at.min(cx.now.after(TICKS_PER_SECOND))))
                }
            }
        } else if is_near_enough {
            self.stay(stay_ticks, cx);
            cx.nav.stop();
            cx.nav.look_at(middle);
            Stage::Arrived
        } else if cx.nav.is_moving() {
            Stage::Busy(cx.check_back())
        } else {
            cx.rest(DISCOURAGED_TICKS);
            Stage::Failed
        }
    }

    /// Whether its stay has begun.
    pub(crate) fn has_arrived(&self) -> bool {
        self.leaves_at != Tick::NEVER
    }

    /// How long it has yet to stay; all but for ever, until it has arrived.
    pub(crate) fn ticks_left(&self, now: Tick) -> u32 {
        self.leaves_at.since(now)
    }

    /// Has the stay end this many ticks from now.
    pub(crate) fn stay(&mut self, ticks: u32, cx: &MobCx<'_>) {
        self.leaves_at = cx.now.after(ticks).min(Tick(Tick::NEVER.0 - 1));
    }

    /// Sends events that have the block as their `block` subject.
    pub(crate) fn announce(&self, triggers: &'static [Trigger], cx: &mut MobCx<'_>) {
        let block = self.block;
        for trigger in triggers {
            cx.later(move |live, me| live.trigger(me, trigger, &Occasion::at_block(block)));
        }
    }
}
