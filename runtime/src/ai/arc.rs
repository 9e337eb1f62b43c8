//! Long jumps to a chosen spot.

use crate::prelude::*;

/// The speed at which drag cancels gravity, in blocks per tick.
const TERMINAL_SPEED: f32 = 3.92;
/// The share of its vertical speed that a body loses each tick.
const DRAG: f32 = 0.02;
/// The flight times that are tried, flattest arc first.
const FLIGHT_TICKS: [u32; 5] = [10, 13, 16, 20, 26];
/// No jump at a given angle lasts longer.
const MAX_FLIGHT_TICKS: u32 = 60;

/// A jump through the air.
#[derive(Clone, Copy, Debug, State)]
pub struct JumpArc {
    /// The level velocity that it keeps, and the upward one that it starts with.
    launch: Vec3,
    lands_at: Tick,
}

impl JumpArc {
    /// The flattest jump to `spot`, from 45° up, that is no faster than `max_speed` and has room
    /// for a body of `size` all the way.
    pub(crate) fn to(spot: DVec3, max_speed: f32, size: Vec2, cx: &MobCx<'_>) -> Option<Self> {
        FLIGHT_TICKS.into_iter().find_map(|flight_ticks| {
            let arc = Self::lasting(flight_ticks, spot, cx);
            (arc.launch.y > arc.launch.with_y(0.0).length()
                && arc.launch.length() <= max_speed
                && arc.has_room(size, cx))
            .then_some(arc)
        })
    }

    /// The jump to `spot` that starts about this many degrees upward, if that is no faster than
    /// `max_speed` and, given a `size`, has room for it.
    pub(crate) fn at_angle(
        spot: DVec3,
        degrees: f32,
        max_speed: f32,
        size: Option<Vec2>,
        cx: &MobCx<'_>,
    ) -> Option<Self> {
        (2..=MAX_FLIGHT_TICKS)
            .map(|flight_ticks| Self::lasting(flight_ticks, spot, cx))
            .find(|arc| -pitch_of(arc.launch) >= degrees.max(1.0))
            .filter(|arc| arc.launch.length() <= max_speed)
            .filter(|arc| size.is_none_or(|size| arc.has_room(size, cx)))
    }

    /// The same jump, begun this many ticks from now.
    pub(crate) fn delayed(self, ticks: u32) -> Self {
        Self { lands_at: self.lands_at.after(ticks), ..self }
    }

    fn lasting(flight_ticks: u32, spot: DVec3, cx: &MobCx<'_>) -> Self {
        let (offset, time) = ((spot - cx.me.position()).as_vec3(), flight_ticks as f32);
        let lift = (offset.y + TERMINAL_SPEED * time) / carry(time);
        let launch = (offset / time).with_y(lift - TERMINAL_SPEED);
        Self { launch, lands_at: cx.now.after(flight_ticks) }
    }

    fn has_room(&self, size: Vec2, cx: &MobCx<'_>) -> bool {
        (1..self.lands_at.since(cx.now)).all(|tick| {
            let (time, lift) = (tick as f32, self.launch.y + TERMINAL_SPEED);
            let flown = (self.launch * time).with_y(lift * carry(time) - TERMINAL_SPEED * time);
            cx.scene.terrain.is_clear(Bounds::standing(cx.me.position() + flown.as_dvec3(), size))
        })
    }

    /// Takes off on the first call, and keeps the mob on its arc until it lands.
    pub(crate) fn fly(&mut self, cx: &mut MobCx<'_>) -> Step {
        let (rise, velocity) = (std::mem::take(&mut self.launch.y), cx.me.body.velocity);
        let has_landed = rise == 0.0 && cx.me.is(Status::ON_GROUND | Status::IN_WATER);
        if has_landed || self.lands_at <= cx.now {
            cx.nav.impulse(-velocity.with_y(0.0));
            return Step::Done;
        }
        cx.face_along(self.launch);
        cx.nav.impulse(self.launch.with_y(if rise > 0.0 { rise } else { velocity.y }) - velocity);
        Step::Continue
    }
}

/// How far a vertical speed of 1 carries a body against drag in this many ticks.
fn carry(ticks: f32) -> f32 {
    (1.0 - libm::powf(1.0 - DRAG, ticks)) / DRAG
}
