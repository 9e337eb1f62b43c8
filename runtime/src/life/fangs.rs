//! Evocation fangs.
//!
//! The bite is magic. It spares the caster, the caster's summons and, for an illager, other
//! illagers and raiders.

use crate::prelude::*;

/// The age at which a fang bites.
const BITE_TICKS: u32 = 8;
/// The age at which it is gone.
const LIFE_TICKS: u32 = 22;
const DAMAGE: f32 = 6.0;

pub(super) fn snap(cx: &mut MobCx<'_>) {
    match cx.now.since(cx.me.created) {
        BITE_TICKS => cx.later(bite),
        LIFE_TICKS.. => cx.later(|live, fang| live.remove(fang, Removal::UsedUp)),
        _ => {}
    }
}

fn bite(live: &mut Live<'_>, fang: EntityId) {
    live.play_sound(fang, "fang");
    let (jaws, caster) = (live[fang].body.bounds(), live.owner_of(&live[fang]));
    let illager = live.registry.families.find("illager").map(FamilyId);
    let is_of_the_band =
        |it: &Entity| it.is(Status::RAIDER) || illager.is_some_and(|family| it.is_family(family));
    let is_ally = |it: &Entity, caster: &Entity| {
        it.id == caster.id
            || it.extra.owner == Some(caster.id)
            || caster.extra.owner == Some(it.id)
            || caster.extra.vehicle == Some(it.id)
            || is_of_the_band(caster) && is_of_the_band(it)
    };
    let is_bitten = |it: &Entity| {
        jaws.overlaps(&it.body.bounds()) && !caster.is_some_and(|caster| is_ally(it, caster))
    };
    let radius = live[fang].body.size.length() + live.entities.body_margin();
    let damage = Damage::new(DAMAGE, DamageCause::Magic).by(caster.map(|it| it.id));
    for victim in live.entities.ids_within(live[fang].position(), radius, Class::LIVING, is_bitten)
    {
        live.hurt_in_place(victim, damage);
    }
}
