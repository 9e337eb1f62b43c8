//! What a rider asks of a mount.

use crate::prelude::*;

/// A jump or dash is strongest after its key has been held for this many ticks.
const FULL_WINDUP_TICKS: u8 = 10;
/// Its strength after a mere tap.
const LEAST_STRENGTH: f32 = 0.4;

/// The controls that a player holds while riding; see [`Live::set_rider_input`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RiderInput {
    /// Positive is forward, and negative is backward.
    pub forward: f32,
    /// Positive is to the left, and negative is to the right.
    pub left: f32,
    /// Whether the jump control is held.
    pub jump: bool,
    /// Where the player faces, in degrees.
    pub yaw: f32,
    /// How far the player looks down, in degrees.
    pub pitch: f32,
}

impl Live<'_> {
    /// Tells a player's mount or vehicle what to do, until the next call. Only the signs of
    /// `forward` and `left` count. Returns false if there is no such entity.
    pub fn set_rider_input(&mut self, player: EntityId, input: RiderInput) -> bool {
        let Some(rider) = self.entity_mut(player) else { return false };
        rider.status.set(Status::STEERS_FORWARD, input.forward > 0.0);
        rider.status.set(Status::STEERS_BACK, input.forward < 0.0);
        rider.status.set(Status::STEERS_LEFT, input.left > 0.0);
        rider.status.set(Status::STEERS_RIGHT, input.left < 0.0);
        rider.status.set(Status::JUMPING, input.jump);
        if input.yaw.is_finite() && input.pitch.is_finite() {
            rider.body.aim(input.yaw, input.pitch);
        }
        true
    }
}

impl Entity {
    /// The movement keys that it holds, as (forward, left), each -1, 0 or 1.
    pub(crate) fn keys(&self) -> (f32, f32) {
        let held = |key| f32::from(u8::from(self.is(key)));
        (
            held(Status::STEERS_FORWARD) - held(Status::STEERS_BACK),
            held(Status::STEERS_LEFT) - held(Status::STEERS_RIGHT),
        )
    }
}

impl<'a> MobCx<'a> {
    /// The player in its controlling seat.
    pub(crate) fn player_driver(&self) -> Option<&'a Entity> {
        self.entity(self.me.driver().filter(|id| id.is_player())?)
    }
}

/// Moves a mount by its rider's keys. Going forward is along `ahead`; the scales are for the other ways.
pub(crate) fn steer_by_keys(
    rider: &Entity,
    ahead: Vec3,
    (back_scale, side_scale): (f32, f32),
    cx: &mut MobCx<'_>,
) {
    let ((forward, left), facing) = (rider.keys(), direction_of(rider.body.head_yaw()));
    let forward = if forward < 0.0 { -back_scale } else { forward };
    let wish = ahead * forward + Vec3::new(facing.z, 0.0, -facing.x) * left * side_scale;
    cx.face_along(facing);
    if wish == Vec3::ZERO {
        cx.nav.stop_driving();
    } else {
        cx.nav.drive(wish, wish.length().min(1.0));
    }
}

/// For how long a rider has held the jump key.
#[derive(Debug, Default, State)]
pub struct Windup {
    held_ticks: u8,
}

impl Windup {
    /// Counts a tick. When the key has just been let go, returns the strength built up, at most 1.
    pub(crate) fn release(&mut self, cx: &MobCx<'_>) -> Option<f32> {
        if cx.player_driver().is_some_and(|it| it.is(Status::JUMPING)) {
            self.held_ticks = (self.held_ticks + 1).min(FULL_WINDUP_TICKS);
            return None;
        }
        let share = f32::from(std::mem::take(&mut self.held_ticks)) / f32::from(FULL_WINDUP_TICKS);
        (share > 0.0).then_some(LEAST_STRENGTH + (1.0 - LEAST_STRENGTH) * share)
    }
}
