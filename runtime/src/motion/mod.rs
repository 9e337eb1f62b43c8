//! Bodies, and how they move through blocks and among each other.

mod body;
mod placing;

pub use body::{Body, Bounds, MAX_SPEED, wrap_degrees, yaw_of};

use crate::prelude::*;
use crate::sim::MoveCx;

#[derive(Debug, Default)]
pub(crate) struct MotionProfile;

impl MotionProfile {
    pub fn of(_loadout: &Loadout) -> Self {
        Self
    }

    pub fn pushes_entities(&self) -> bool {
        false
    }
}

pub(crate) fn steer(_cx: &mut MobCx<'_>) {}

pub(crate) fn advance(_cx: &mut MoveCx<'_>) {}

impl Live<'_> {
    /// Seats a rider on a vehicle. Returns whether there was a seat for it.
    pub fn mount(&mut self, _rider: EntityId, _vehicle: EntityId) -> bool {
        false
    }

    /// Takes a rider off its vehicle. Returns whether it had one.
    pub fn dismount(&mut self, _rider: EntityId) -> bool {
        false
    }

    pub(crate) fn seat_riders(&mut self, _vehicle: EntityId) {}
}
