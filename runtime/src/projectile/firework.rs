//! Firework rockets.
//!
//! A burst with n stars deals up to 5 + 2n.

use super::flight::Hit;
use crate::prelude::*;

/// The upward speed that a rocket gains each tick, unless it was shot.
const LIFT: f32 = 0.04;
/// A burst with stars hurts within this many blocks.
const BURST_BLOCKS: f32 = 5.0;

/// What a rocket is made of.
#[derive(Clone, Copy, Debug)]
pub struct Firework {
    /// Its flight duration, from 1 to 3.
    pub gunpowder: u8,
    /// How many stars it bursts into. With none it is harmless.
    pub stars: u8,
}

impl Default for Firework {
    fn default() -> Self {
        Self { gunpowder: 1, stars: 0 }
    }
}

/// One tick of an entity with [`Quirks::ROCKET`].
pub(crate) fn climb(cx: &mut MobCx<'_>) {
    let (me, missile) = (cx.me, cx.me.missile());
    if missile.bursts_at == Tick::LONG_AGO {
        return cx.later(|live, me| live.light_rocket(me, Firework::default()));
    }
    let hit = Hit::ahead(cx, |it| it.loadout.is_living() && Some(it.id) != me.extra.owner);
    if hit.is_some() || missile.bursts_at <= cx.now {
        let point = hit.map_or(me.position(), |hit| {
            hit.point - hit.velocity.normalize_or_zero().as_dvec3() * 0.1
        });
        cx.later(move |live, me| live.burst(me, point));
    } else if missile.weapon.is_empty() {
        cx.later(|live, me| live.push(me, Vec3::Y * LIFT));
    }
}

impl Live<'_> {
    pub(super) fn light_rocket(&mut self, id: EntityId, firework: Firework) {
        let flight_ticks = 10 * (u32::from(firework.gunpowder) + 1) + self.rng(id).below(12);
        let bursts_at = self.now().after(flight_ticks);
        self[id].status.insert(Status::BALLISTIC);
        self[id].status.remove(Status::ON_GROUND);
        if self[id].missile().speed == 0.0 {
            self.set_velocity(id, Vec3::Y * LIFT);
        }
        let missile = self[id].missile_mut();
        (missile.bursts_at, missile.stars) = (bursts_at, firework.stars);
        self.play_sound(id, "launch");
    }

    fn burst(&mut self, id: EntityId, point: DVec3) {
        self.place(id, point);
        self.play_sound(id, "blast");
        let (stars, shooter) = (self[id].missile().stars, self[id].extra.owner);
        let is_exposed = |it: &Entity| stars > 0 && self.terrain.line_of_sight(point, it.center());
        for victim in self.entities.ids_within(point, BURST_BLOCKS, Class::LIVING, is_exposed) {
            let nearness = 1.0 - self[victim].distance_squared(point).sqrt() / BURST_BLOCKS;
            let amount = (5.0 + 2.0 * f32::from(stars)) * nearness.max(0.0).sqrt();
            self.hurt(
                victim,
                Damage {
                    projectile: Some(id),
                    ..Damage::new(amount, DamageCause::Fireworks).by(shooter)
                },
            );
        }
        self.discard(id, Removal::UsedUp);
    }
}
