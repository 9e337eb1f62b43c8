//! How a vex flits about, and whom it fights for.

use super::{Pursuit, SCAN_TICKS, may_target};
use crate::prelude::*;

/// Ticks between one dart and the next, on average.
pub(crate) const FLIT_TICKS: u32 = 20;
/// How far it strays from the place that it haunts, sideways and upward.
const RANGE: Vec2 = Vec2::new(7.0, 5.0);
/// How far from its target it lies in wait, which suits the usual range of `charge_attack`.
const STANDOFF: f32 = 2.3;

/// What [`Quirks::HAUNTS`] does, in place of the two vex goals.
pub(crate) fn haunt(cx: &mut MobCx<'_>) {
    if cx.until_my_turn(SCAN_TICKS) != 1 {
        return;
    }
    if let Some(foe) = summoners_foe(cx).filter(|it| cx.target.is_none() && may_target(cx, it)) {
        cx.set_target(Some(foe.id));
    }
    if !cx.nav.is_moving() && cx.rng.chance(SCAN_TICKS as f32 / FLIT_TICKS as f32) {
        flit(cx);
    }
}

/// Takes its owner's target, if `entries` allow it.
pub(crate) fn copy_owner_target(entries: &[EntityMatch], cx: &mut MobCx<'_>) -> Option<Pursuit> {
    Pursuit::provoked(entries, cx.found(summoners_foe(cx), "its owner has no target")?, cx)
}

fn summoners_foe<'a>(cx: &MobCx<'a>) -> Option<&'a Entity> {
    cx.scene.target_of(cx.scene.owner_of(cx.me)?)
}

/// Darts to a point beside its target, or else near its summoner or its home.
pub(crate) fn flit(cx: &mut MobCx<'_>) {
    let side = direction_of(cx.rng.between(-180.0, 180.0));
    if let Some(target) = cx.target {
        let offset = (side * STANDOFF).with_y(cx.rng.between(0.3, 1.5));
        return cx.nav.move_toward(target.position() + offset.as_dvec3(), 1.0);
    }
    let summoner = cx.scene.owner_of(cx.me).map(Entity::block_position);
    let Some(center) = summoner.or(cx.me.extra.home) else {
        return cx.later(|live, me| live[me].extra.home = Some(live[me].block_position()));
    };
    let offset = (side * cx.rng.between(0.0, RANGE.x)).with_y(cx.rng.between(0.0, RANGE.y));
    let point = floor_of(center) + offset.as_dvec3();
    if !cx.scene.terrain.traits(block_of(point)).collides() {
        cx.nav.move_toward(point, 0.5);
    }
}
