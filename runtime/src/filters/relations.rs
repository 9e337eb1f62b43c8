//! Tests of targets, owners, riders, leads and homes.

use crate::prelude::*;

/// Whether the subject has a living target.
#[filter]
#[inline]
pub fn has_target(cx: &FilterCx<'_>, entity: &Entity) -> bool {
    cx.scene.target_of(entity).is_some()
}

/// Whether the subject is this entity's target.
#[filter]
#[inline]
pub fn is_target(cx: &FilterCx<'_>, entity: &Entity) -> bool {
    cx.this.is_some_and(|this| this.target == Some(entity.id))
}

/// Blocks from the subject to its target. Fails without a target.
#[filter]
#[inline]
pub fn target_distance(cx: &FilterCx<'_>, entity: &Entity) -> Option<f32> {
    Some(distance(entity, cx.scene.target_of(entity)?.position()))
}

/// Whether the subject owns this entity.
#[filter]
#[inline]
pub fn is_owner(cx: &FilterCx<'_>, entity: &Entity) -> bool {
    cx.this.is_some_and(|this| this.extra.owner == Some(entity.id))
}

/// Blocks from the subject to its owner. Fails without an owner.
#[filter]
#[inline]
pub fn owner_distance(cx: &FilterCx<'_>, entity: &Entity) -> Option<f32> {
    Some(distance(entity, cx.scene.owner_of(entity)?.position()))
}

/// Whether this entity trusts the subject.
#[filter]
#[inline]
pub fn trusts(cx: &FilterCx<'_>, entity: &Entity) -> bool {
    cx.this.is_some_and(|this| this.extra.trusted.contains(&entity.id))
}

/// Whether the subject is on a lead.
#[filter]
#[inline]
pub fn is_leashed(entity: &Entity) -> bool {
    entity.is(Status::LEASHED)
}

/// Whether this entity holds the subject's lead.
#[filter]
#[inline]
pub fn is_leashed_to(cx: &FilterCx<'_>, entity: &Entity) -> bool {
    // In `angry.broadcast_filters` the subject is `this`, and the one who asks is `parent`.
    let asker = cx.this.map(|this| this.id).filter(|&id| id != entity.id).or(cx.occasion.parent);
    asker.is_some() && entity.extra.leash_holder == asker
}

/// Whether the subject rides something.
#[filter]
#[inline]
pub fn is_riding(entity: &Entity) -> bool {
    entity.is(Status::RIDING)
}

/// Whether the subject rides this entity.
#[filter]
#[inline]
pub fn is_riding_self(cx: &FilterCx<'_>, entity: &Entity) -> bool {
    cx.this.is_some_and(|this| entity.extra.vehicle == Some(this.id))
}

/// Whether the subject and this entity ride the same vehicle.
#[filter]
#[inline]
pub fn is_in_same_vehicle(cx: &FilterCx<'_>, entity: &Entity) -> bool {
    cx.this.is_some_and(|this| {
        this.extra.vehicle.is_some() && this.extra.vehicle == entity.extra.vehicle
    })
}

/// Whether anyone rides the subject. Some packs write this test, but the game does not document
/// it, so it gets a warning.
#[filter(instead = "rider_count")]
#[inline]
pub fn has_rider(entity: &Entity) -> bool {
    rider_count(entity) > 0
}

/// How many ride the subject.
#[filter]
#[inline]
pub fn rider_count(entity: &Entity) -> i32 {
    entity.extra.riders.len() as i32
}

/// Whether the subject rides something of the family.
#[filter]
#[inline]
pub fn is_vehicle_family(cx: &FilterCx<'_>, entity: &Entity, value: FamilyId) -> bool {
    cx.scene.vehicle_of(entity).is_some_and(|vehicle| vehicle.is_family(value))
}

/// Whether the subject's first rider is in the family.
#[filter]
#[inline]
pub fn is_controlling_passenger_family(
    cx: &FilterCx<'_>,
    entity: &Entity,
    value: FamilyId,
) -> bool {
    let rider = entity.extra.riders.first().and_then(|&rider| cx.scene.entity(rider));
    rider.is_some_and(|rider| rider.is_family(value))
}

/// Blocks from the subject to its home. Fails without a home.
#[filter]
#[inline]
pub fn home_distance(entity: &Entity) -> Option<f32> {
    Some(distance(entity, floor_of(entity.extra.home?)))
}

/// Whether the subject's home block is a creaking heart.
#[filter]
#[inline]
pub fn is_bound_to_creaking_heart(cx: &FilterCx<'_>, entity: &Entity) -> bool {
    entity.extra.home.is_some_and(|home| {
        let terrain = &cx.scene.terrain;
        terrain.blocks().def(terrain.block(home)).id == BlockId::CREAKING_HEART
    })
}

/// Whether the subject is inside the bounds of a village.
#[filter]
#[inline]
pub fn is_in_village(entity: &Entity) -> bool {
    entity.is(Status::IN_VILLAGE)
}

#[inline]
fn distance(entity: &Entity, point: DVec3) -> f32 {
    entity.distance_squared(point).sqrt()
}
