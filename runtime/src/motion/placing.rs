//! Moving an entity by decree.

use super::MAX_SPEED;
use crate::prelude::*;

impl Live<'_> {
    /// Moves an entity in one jump, off its vehicle and with its riders. Returns false, and does
    /// nothing, if there is no such entity or the position is outside the world.
    pub fn teleport(&mut self, id: EntityId, position: DVec3) -> bool {
        if !self.exists(id) || !is_in_world(position) {
            return false;
        }
        self.leave_seat(id);
        self.place(id, position);
        let entity = &mut self[id];
        (entity.body.velocity, entity.body.fall_distance) = (Vec3::ZERO, 0.0);
        self.mind_mut(id).nav.replan();
        self.output(Output::Teleported { entity: id, position });
        self.seat_riders(id);
        true
    }

    /// Puts an entity somewhere else, and changes nothing more.
    pub(crate) fn place(&mut self, id: EntityId, position: DVec3) {
        self.shift(id, position);
        self.load_around(self[id].position());
    }

    /// As [`Live::place`], for a move so short that the blocks around are loaded already.
    pub(super) fn shift(&mut self, id: EntityId, position: DVec3) {
        let position = position.clamp(DVec3::splat(-WORLD_LIMIT), DVec3::splat(WORLD_LIMIT));
        let body = &mut self[id].body;
        (body.position, body.is_stirring) = (position, true);
        body.wake();
        self.reindex(id);
    }

    /// Sets an entity's velocity, in blocks per tick. For a player, the host is asked to.
    pub fn set_velocity(&mut self, id: EntityId, velocity: Vec3) {
        let Some(entity) = self.entity_mut(id).filter(|_| !velocity.is_nan()) else { return };
        let velocity = velocity.clamp(Vec3::splat(-MAX_SPEED), Vec3::splat(MAX_SPEED));
        if entity.is(Status::PLAYER) {
            self.output(Output::PlayerPushed { player: id, velocity });
        } else {
            entity.body.velocity = velocity;
        }
    }

    /// A living entity's navigator, to send it somewhere. Its goals may overrule the order.
    pub fn navigator(&mut self, id: EntityId) -> Option<&mut Navigator> {
        self.entity(id)?;
        Some(&mut self.mind_mut(id).nav)
    }

    /// Adds to an entity's velocity.
    pub fn push(&mut self, id: EntityId, impulse: Vec3) {
        if let Some(entity) = self.entities.get(id) {
            self.set_velocity(id, entity.body.velocity + impulse);
        }
    }
}
