//! Bodies that overlap push each other apart.
//!
//! Each works out only what it feels itself, from where all stood when the tick began, so no order
//! matters. Only those that moved or were jostled look for others; they stir any that they meet.

use crate::components::{PushMode, PushPreset, PushThrough};
use crate::path::Urges;
use crate::prelude::*;

/// How many neighbours a body checks in each cell, which keeps the work in a packed pen linear.
const MAX_CHECKED: u32 = 24;
/// In blocks per tick squared.
const USUAL_STRENGTH: f32 = 0.05;
/// Bodies whose middles are nearer than this do not push, for want of a direction.
const USUAL_MIN_DISTANCE: f32 = 0.01;

#[inline(never)]
pub(super) fn jostle(cx: &mut MobCx<'_>) {
    let (me, entities) = (cx.me, &cx.scene.entities);
    if !me.loadout.motion.pushes_entities() || !takes_part(me) {
        return;
    }
    let reach = me.body.size.x * 0.5 + entities.body_margin();
    entities.visit_around(
        cx.slot,
        reach,
        Class::PUSHING,
        MAX_CHECKED,
        #[inline(always)]
        |other| {
            if touch(&cx.me.body, &other.body) {
                meet(cx, other);
            }
        },
    );
}

#[inline]
fn takes_part(entity: &Entity) -> bool {
    entity.status & (Status::ALIVE | Status::RIDING | Status::SPECTATOR | Status::SLEEPING)
        == Status::ALIVE
}

#[inline(always)]
fn touch(a: &Body, b: &Body) -> bool {
    let (apart, reach) = (a.position - b.position, f64::from(a.size.x + b.size.x) * 0.5);
    apart.x.abs() < reach
        && apart.z.abs() < reach
        && apart.y < f64::from(b.size.y)
        && -apart.y < f64::from(a.size.y)
}

/// None if nothing pushes it.
fn presets_of(entity: &Entity) -> Option<&'static [PushPreset]> {
    entity.loadout.motion.push_presets.filter(|_| !entity.is(Status::PLAYER))
}

#[inline(never)]
fn meet(cx: &mut MobCx<'_>, other: &Entity) {
    if !takes_part(other) {
        return;
    }
    if !other.body.is_stirring && presets_of(other).is_some() {
        let other = other.id;
        cx.later(move |live, _| live.entity_mut(other).map(|it| it.body.is_stirring = true));
    }
    let (me, Some(presets)) = (cx.me, presets_of(cx.me)) else { return };
    let away = (me.position() - other.position()).as_vec3().with_y(0.0);
    let overlap = || (me.body.size.x + other.body.size.x) * 0.5 - away.abs().max_element();
    if me.get::<PushThrough>().is_some_and(|it| overlap() <= it.value) {
        return;
    }
    let applies = |preset: &&PushPreset| {
        preset.filters.passes(&FilterCx { other: Some(other), ..cx.view(None) })
    };
    let push = match presets.iter().find(applies) {
        Some(preset) => {
            let push = preset_push(preset, me, other, away);
            if preset.play_sound && push.length() > preset.play_sound_impulse_threshold {
                sound_shove(preset.play_sound_cooldown_in_seconds, cx);
            }
            push
        }
        None if other.loadout.motion.push_presets.is_some_and(|it| !it.is_empty()) => {
            push_back(cx, other, away)
        }
        None => spread(away, USUAL_MIN_DISTANCE) * USUAL_STRENGTH,
    };
    if push != Vec3::ZERO {
        cx.nav.impulse(push);
        cx.nav.urges |= Urges::JOSTLED;
    }
}

/// What a mob without a preset of its own feels from one that has some.
#[inline(never)]
fn push_back(cx: &MobCx<'_>, other: &Entity, away: Vec3) -> Vec3 {
    let view = FilterCx { other: Some(cx.me), ..cx.view(None).seen_by(other) };
    let presets = other.loadout.motion.push_presets.unwrap_or_default();
    match presets.iter().find(|it| it.filters.passes(&view)) {
        Some(it) if it.push_mode != PushMode::None => {
            spread(away, it.min_distance) * it.strength_multiplier * it.push_scale_other
        }
        _ => spread(away, USUAL_MIN_DISTANCE) * USUAL_STRENGTH,
    }
}

fn sound_shove(cooldown_seconds: f32, cx: &mut MobCx<'_>) {
    cx.later(move |live, me| {
        if live[me].extra.shove_silent_until <= live.now() {
            live[me].extra.shove_silent_until = live.now().after_seconds(cooldown_seconds);
            live.play_sound(me, "pushed");
        }
    });
}

/// The direction of a push, which is weaker between bodies that nearly coincide.
#[inline]
fn spread(away: Vec3, min_distance: f32) -> Vec3 {
    let distance = away.x.abs().max(away.z.abs());
    if distance <= min_distance { Vec3::ZERO } else { away / distance.sqrt().max(distance) }
}

#[inline(never)]
fn preset_push(preset: &PushPreset, me: &Entity, other: &Entity, away: Vec3) -> Vec3 {
    match preset.push_mode {
        _ if away.length() - other.body.size.x * 0.5 > preset.max_distance => Vec3::ZERO,
        PushMode::None => Vec3::ZERO,
        PushMode::Ball => {
            let kick = other.body.velocity.length() * preset.kick_speed_scale;
            let speed = kick.max(preset.min_kick_speed).min(preset.max_kick_speed);
            let lift = if me.is(Status::ON_GROUND) { preset.vertical_kick_multiplier } else { 0.0 };
            let direction = away.normalize_or_zero();
            direction.with_y(lift) * (speed - me.body.velocity.dot(direction)).max(0.0)
        }
        PushMode::Default | PushMode::LegacyBoat | PushMode::LegacyMinecart => {
            spread(away, preset.min_distance) * preset.strength_multiplier * preset.push_scale_self
        }
    }
}
