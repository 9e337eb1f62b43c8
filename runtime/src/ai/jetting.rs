//! Swimming in pulses, as a squid does.

use crate::prelude::*;

/// What a mob adds to its speed in each tick of a gentle pulse, in blocks per tick.
pub(crate) const GENTLE_THRUST: f32 = 0.025;
const PUSH_TICKS: u32 = 12;
const COAST_TICKS: u32 = 12;

/// One pulse: a push, then coasting.
#[derive(Debug, State)]
pub struct Pulse {
    thrust: Vec3,
    began: Tick,
}

impl Pulse {
    /// A pulse along a direction.
    pub(crate) fn along(direction: Vec3, thrust: f32, cx: &MobCx<'_>) -> Self {
        Self { thrust: direction.normalize_or(Vec3::X) * thrust, began: cx.now }
    }

    /// A gentle pulse to any side, which rises by `slope` for each block.
    pub(crate) fn aimless(slope: f32, cx: &MobCx<'_>) -> Self {
        let turn = if cx.me.body.is_blocked() { 180.0 } else { 60.0 };
        let direction = direction_of(cx.me.body.yaw + cx.rng.between(-turn, turn));
        Self::along(direction.with_y(slope), GENTLE_THRUST, cx)
    }

    /// One tick of it. A blow cuts it short, so that the mob is free to flee.
    pub(crate) fn swim(&self, cx: &mut MobCx<'_>) -> Step {
        let was_struck = cx.me.is(Status::HURT) && cx.me.combat.attacked_at >= self.began;
        if was_struck
            || !cx.me.is(Status::IN_WATER)
            || cx.now.since(self.began) >= PUSH_TICKS + COAST_TICKS
        {
            return Step::Done;
        }
        if cx.now.since(self.began) >= PUSH_TICKS {
            return Step::Until(self.began.after(PUSH_TICKS + COAST_TICKS));
        }
        cx.face_along(self.thrust);
        cx.nav.impulse(self.thrust);
        Step::Continue
    }
}
