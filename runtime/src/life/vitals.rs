//! What wears on an entity whatever its components: fire, hazards, effects, and its own death.
//!
//! Burning deals 1 a second. Fire and daylight ignite for 8 seconds and lava for 15; water, rain
//! and powder snow put it out.

use super::combat::MEMORY_TICKS;
use super::{auras, fangs, hazards, lightning, pickups};
use crate::prelude::*;

const BURN_PERIOD_TICKS: u32 = 20;
/// The void begins this many blocks under the world.
const VOID_DEPTH: i32 = 40;
const LAVA_BURN_SECONDS: f32 = 15.0;

/// Costs a few tests for an entity that nothing is happening to.
#[inline]
pub(crate) fn watch_vitals(cx: &mut MobCx<'_>) {
    if cx.me.vitals_due <= cx.now
        || cx.me.is(Status::BURNING | Status::IN_LAVA | Status::ON_HAZARD)
        || cx.me.loadout.quirks.intersects(
            Quirks::LOVES_MUSIC
                | Quirks::PERCHES
                | Quirks::ELDER
                | Quirks::MENDS
                | Quirks::FANG
                | Quirks::HAUNTS
                | Quirks::PICKUP
                | Quirks::BOSS
                | Quirks::OBJECT
                | Quirks::LIGHTNING
                | Quirks::CLOUD
                | Quirks::ROCKET,
        )
        || cx.scene.env.difficulty == Difficulty::Peaceful
        || is_in_the_void(cx)
    {
        attend(cx);
    }
}

#[inline]
fn is_in_the_void(cx: &MobCx<'_>) -> bool {
    cx.me.position().y < f64::from(cx.scene.terrain.heights().start - VOID_DEPTH)
}

fn is_banned_in_peace(entity: &Entity) -> bool {
    entity.is_family(FamilyId::MONSTER)
        && !entity.extra.owner.is_some_and(EntityId::is_player)
        && !entity.loadout.quirks.contains(Quirks::STAYS_IN_PEACE)
}

fn attend(cx: &mut MobCx<'_>) {
    let me = cx.me;
    if !me.is(Status::ALIVE) {
        if me.vitals_due <= cx.now && !crate::bosses::lingers(cx) {
            cx.later(|live, me| live.remove(me, Removal::Died));
        }
        return;
    }
    if me.loadout.quirks.intersects(Quirks::LOVES_MUSIC | Quirks::PERCHES) {
        crate::husbandry::keep_the_beat(cx);
    }
    if me.is(Status::BURNING) && cx.scene.is_wet(me) {
        cx.later(|live, me| live.extinguish(me));
    }
    if me.is(Status::IN_LAVA) && !me.is_fireproof() {
        cx.later(|live, me| live.ignite(me, ticks(LAVA_BURN_SECONDS)));
    }
    if me.is(Status::ON_HAZARD) {
        hazards::feel_blocks(cx);
    }
    if is_in_the_void(cx) {
        hazards::feel_the_void(cx);
    }
    if cx.scene.env.difficulty == Difficulty::Peaceful && is_banned_in_peace(me) {
        cx.later(|live, me| live.discard(me, Removal::Despawned));
    }
    if me.loadout.quirks.intersects(Quirks::PICKUP) {
        pickups::lie_about(cx);
    }
    if me.loadout.quirks.intersects(Quirks::OBJECT) {
        crate::objects::attend(cx);
    }
    if me.loadout.quirks.contains(Quirks::LIGHTNING) {
        lightning::flash(cx);
    }
    if me.loadout.quirks.intersects(Quirks::BOSS) {
        crate::bosses::attend(cx);
    }
    if me.loadout.quirks.contains(Quirks::ELDER) {
        auras::weary_players(cx);
    }
    if me.loadout.quirks.contains(Quirks::MENDS) {
        auras::mend(cx);
    }
    if me.loadout.quirks.contains(Quirks::FANG) {
        fangs::snap(cx);
    }
    if me.loadout.quirks.contains(Quirks::HAUNTS) {
        crate::ai::haunt(cx);
    }
    if me.loadout.quirks.contains(Quirks::CLOUD) {
        crate::projectile::linger(cx);
    }
    if me.loadout.quirks.contains(Quirks::ROCKET) {
        crate::projectile::climb(cx);
    }
    if me.vitals_due <= cx.now {
        cx.later(|live, me| live.update_vitals(me));
    }
}

impl Live<'_> {
    /// Sets an entity on fire for at least this long, unless it is fireproof or wet.
    pub fn ignite(&mut self, id: EntityId, duration_ticks: u32) {
        let catches =
            |entity: &Entity| duration_ticks > 0 && !entity.is_fireproof() && !self.is_wet(entity);
        if !self.entity(id).is_some_and(catches) {
            return;
        }
        let now = self.now();
        let entity = &mut self[id];
        if entity.is(Status::BURNING) {
            // Whole periods, so that feeding a fire does not put off its next hit.
            let longer = now.after(duration_ticks).since(entity.burns_until);
            entity.burns_until = entity.burns_until.after(longer - longer % BURN_PERIOD_TICKS);
        } else {
            entity.status.insert(Status::BURNING);
            entity.burns_until = now.after(duration_ticks);
            entity.vitals_due = entity.vitals_due.min(next_burn(entity, now));
            self.notify(id, &Notice::Ignited);
        }
    }

    /// Puts an entity's fire out.
    pub fn extinguish(&mut self, id: EntityId) {
        if let Some(entity) = self.entity_mut(id) {
            entity.status.remove(Status::BURNING);
        }
    }

    /// Has an entity vanish this many ticks from now.
    pub(crate) fn limit_life(&mut self, id: EntityId, duration_ticks: u32) {
        let ends = self.now().after(duration_ticks);
        let entity = &mut self[id];
        entity.extra.expires_at = Some(ends);
        entity.vitals_due = entity.vitals_due.min(ends);
    }

    fn update_vitals(&mut self, id: EntityId) {
        let (now, expires_at) = (self.now(), self[id].extra.expires_at.unwrap_or(Tick::NEVER));
        if expires_at <= now {
            return self.discard(id, Removal::Despawned);
        }
        self.update_effects(id);
        let burn_left = self[id].burns_until.since(now);
        if self[id].is(Status::BURNING) && burn_left.is_multiple_of(BURN_PERIOD_TICKS) {
            self.hurt(id, Damage::new(1.0, DamageCause::FireTick));
        }
        let entity = &mut self[id];
        if !entity.is(Status::ALIVE) {
            return;
        }
        let forgets_at = entity.combat.hurt_at.after(MEMORY_TICKS);
        entity.status.set(Status::HURT, now < forgets_at);
        entity.status.set(
            Status::BURNING,
            entity.is(Status::BURNING) && burn_left > 0 && !entity.is_fireproof(),
        );
        let forgets_at = if entity.is(Status::HURT) { forgets_at } else { Tick::NEVER };
        entity.vitals_due = forgets_at
            .min(expires_at)
            .min(next_burn(entity, now))
            .min(entity.effects.next_due(now));
    }
}

fn next_burn(entity: &Entity, now: Tick) -> Tick {
    if entity.is(Status::BURNING) {
        now.after(entity.burns_until.since(now).saturating_sub(1) % BURN_PERIOD_TICKS + 1)
    } else {
        Tick::NEVER
    }
}
