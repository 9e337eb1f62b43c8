//! The motion of projectiles. They find what they hit themselves, so nothing here stops them.

use super::contact::sense;
use crate::components::Projectile;
use crate::prelude::*;

/// Moves an entity with [`Status::BALLISTIC`] by one tick. One that is on the ground is lodged.
pub(super) fn coast(me: &mut Entity, terrain: &Terrain) {
    let is_lodged = me.is(Status::ON_GROUND);
    if is_lodged {
        me.body.velocity = Vec3::ZERO;
    }
    let (velocity, limit) = (me.body.velocity, DVec3::splat(WORLD_LIMIT));
    me.body.position = (me.position() + velocity.as_dvec3()).clamp(-limit, limit);
    sense(me, terrain, is_lodged);
    if let Some(config) = me.get::<Projectile>().filter(|_| !is_lodged) {
        let keep = if me.is(Status::IN_WATER | Status::IN_LAVA) {
            config.liquid_inertia
        } else {
            config.inertia
        };
        let limit = Vec3::splat(MAX_SPEED);
        me.body.velocity = (velocity * keep - Vec3::Y * config.gravity).clamp(-limit, limit);
    }
}
