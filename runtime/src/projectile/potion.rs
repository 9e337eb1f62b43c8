//! Potions that are drunk, splashed or breathed in.

use crate::components::Projectile;
use crate::prelude::*;

/// A splash gives no effect that would last less than this.
const MIN_SPLASH_TICKS: u32 = TICKS_PER_SECOND;

impl Live<'_> {
    /// Gives an entity a potion's effects: instant ones at a share of their `strength`, and the
    /// others for a share of their `duration`.
    pub(crate) fn dose(
        &mut self,
        id: EntityId,
        potion: Potion,
        strength: f32,
        duration: f32,
        by: Option<EntityId>,
    ) {
        for dose in potion.facts().iter() {
            let duration_ticks = (dose.duration_ticks as f32 * duration) as u32;
            if dose.effect.is_instant() {
                self.apply_instant(id, dose.effect, dose.amplifier, strength, by);
            } else if duration_ticks >= MIN_SPLASH_TICKS {
                self.add_effect(id, dose.effect, dose.amplifier, duration_ticks);
            }
        }
    }
}

/// The potion that a pack names by its data value in a bottle.
pub(crate) fn potion_numbered(data: i32) -> Option<Potion> {
    Potion::from_data(data.try_into().ok()?)
}

impl Projectile {
    pub(super) fn potion_of(&self, me: &Entity) -> Option<Potion> {
        potion_numbered(me.missile().potion.map_or(self.potion_effect, i32::from))
    }

    /// Doses those in range, the less the farther they are. A direct hit gets it all.
    pub(super) fn splash(&self, live: &mut Live<'_>, me: EntityId, victim: Option<EntityId>) {
        let Some(potion) = self.potion_of(&live[me]) else { return };
        let (center, thrower) = (live[me].position(), live[me].extra.owner);
        let is_splashed = |it: &Entity| Some(it.id) != victim && !it.is(Status::SPECTATOR);
        for id in live.entities.ids_within(center, self.splash_range, Class::LIVING, is_splashed) {
            let share = 1.0 - live[id].distance_squared(center).sqrt() / self.splash_range;
            live.dose(id, potion, share, share, thrower);
        }
        if let Some(victim) = victim {
            live.dose(victim, potion, 1.0, 1.0, thrower);
        }
    }

    /// Plain water wets those in range, and puts out fires where it lands and beside that.
    pub(super) fn douse(&self, live: &mut Live<'_>, me: EntityId) {
        if self.potion_of(&live[me]).is_some_and(|potion| potion != Potion::Water) {
            return;
        }
        let block = live[me].block_position();
        for at in
            [IVec3::ZERO, IVec3::X, IVec3::NEG_X, IVec3::Z, IVec3::NEG_Z].map(|side| block + side)
        {
            let traits = live.terrain.traits(at);
            if traits.is(BlockFlags::FIRE) && !traits.collides() {
                live.set_block(at, BlockState::AIR);
            }
        }
        let center = live[me].position();
        for id in live.entities.ids_within(center, self.splash_range, Class::LIVING, |_| true) {
            live.splash_with_water(id);
        }
    }
}
