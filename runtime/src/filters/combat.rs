//! Tests of health, damage and effects.

use crate::prelude::*;

/// The subject's health, rounded up.
#[filter]
#[inline]
pub fn actor_health(entity: &Entity) -> i32 {
    entity.health.ceil() as i32
}

/// Whether the subject is below its full health.
#[filter]
#[inline]
pub fn is_missing_health(entity: &Entity) -> bool {
    entity.health < entity.max_health
}

/// Whether the subject has the status effect.
#[filter]
#[inline]
pub fn has_mob_effect(entity: &Entity, value: Effect) -> bool {
    entity.effects.has(value)
}

/// Whether the subject is burning.
#[filter]
#[inline]
pub fn on_fire(entity: &Entity) -> bool {
    entity.is(Status::BURNING)
}

/// Whether the subject is taking damage of this cause, or took it in the last five seconds.
/// `fatal` means damage that kills it.
#[filter]
#[inline]
pub fn has_damage(cx: &FilterCx<'_>, entity: &Entity, value: DamageCause) -> bool {
    damage_to(cx, entity).is_some_and(|damage| match value {
        DamageCause::Fatal => {
            let is_pending = cx.occasion.damage.is_some() && is_this(cx, entity);
            entity.health <= if is_pending { damage.amount } else { 0.0 }
        }
        _ => value.covers(damage.cause),
    })
}

/// Whether the subject is taking damage from fire or lava, or took it in the last five seconds.
#[filter]
#[inline]
pub fn taking_fire_damage(cx: &FilterCx<'_>, entity: &Entity) -> bool {
    damage_to(cx, entity).is_some_and(|damage| damage.cause.is_fire())
}

/// Whether the subject was the last to hurt this entity: within 400 seconds for a player, and
/// 60 for a mob.
#[filter]
#[inline]
pub fn was_last_hurt_by(cx: &FilterCx<'_>, entity: &Entity) -> bool {
    let remembered_seconds = if entity.is(Status::PLAYER) { 400.0 } else { 60.0 };
    cx.this.is_some_and(|this| {
        this.combat.attacker == Some(entity.id)
            && cx.scene.now().since(this.combat.attacked_at) <= ticks(remembered_seconds)
    })
}

#[inline]
fn is_this(cx: &FilterCx<'_>, entity: &Entity) -> bool {
    cx.this.is_some_and(|this| this.id == entity.id)
}

#[inline]
fn damage_to<'a>(cx: &FilterCx<'a>, entity: &'a Entity) -> Option<&'a Damage> {
    if is_this(cx, entity) { cx.damage() } else { entity.recent_damage() }
}
