//! How entities move.

use crate::prelude::*;

/// An entity's place, size and motion.
#[derive(Clone, Debug, State)]
pub struct Body {
    /// Where its feet are.
    pub position: DVec3,
    /// Its width and height.
    pub size: Vec2,
    /// In blocks per tick.
    pub velocity: Vec3,
    /// Where it faces, in degrees.
    pub yaw: f32,
}

impl Body {
    pub(crate) fn new(position: DVec3, size: Vec2) -> Self {
        Self { position, size, velocity: Vec3::ZERO, yaw: 0.0 }
    }

    pub(crate) fn face(&mut self, yaw: f32) {
        self.yaw = yaw;
    }

    pub(crate) fn wake(&mut self) {}
}

/// Where a mob is going and looking.
#[derive(Debug, Default)]
pub struct Navigator {}

impl Navigator {
    /// Drops the path.
    pub fn stop(&mut self) {}

    pub(crate) fn wants_search(&self) -> bool {
        false
    }

    /// Whether it follows a path.
    pub fn is_moving(&self) -> bool {
        false
    }
}

#[derive(Debug, Default)]
pub(crate) struct MotionProfile {}

impl MotionProfile {
    pub fn of(_loadout: &Loadout) -> Self {
        Self {}
    }

    pub fn pushes_entities(&self) -> bool {
        false
    }
}

pub(crate) fn steer(_cx: &mut MobCx<'_>) {}

pub(crate) fn advance(_cx: &mut MoveCx<'_>) {}

impl Live<'_> {
    /// Sets an entity's velocity. For a player, the host is told.
    pub fn set_velocity(&mut self, id: EntityId, velocity: Vec3) {
        self[id].body.velocity = velocity;
    }

    /// Moves an entity in one jump.
    pub fn teleport(&mut self, id: EntityId, position: DVec3) {
        self[id].body.position = position;
        self.reindex(id);
    }
}
