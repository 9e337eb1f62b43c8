//! The totem of undying.
//!
//! One in either hand stops a fatal hit, except from `kill`, `override` or the void. Its gifts
//! replace all other effects.

use crate::prelude::*;

/// What a totem leaves of its holder's health.
pub(super) const SPARED_HEALTH: f32 = 1.0;
/// What it gives: each effect with its amplifier and its seconds.
const GIFTS: [(Effect, u8, f32); 3] = [
    (Effect::Regeneration, 1, 40.0),
    (Effect::FireResistance, 0, 40.0),
    (Effect::Absorption, 1, 5.0),
];

impl Entity {
    /// The hand in which a creature holds a totem.
    pub(super) fn totem_hand(&self) -> Option<Slot> {
        let is_creature = self.loadout.is_living() && !self.loadout.quirks.contains(Quirks::STAND);
        [Slot::MainHand, Slot::OffHand]
            .into_iter()
            .find(|&hand| is_creature && self.worn(hand).is(ItemId::TOTEM_OF_UNDYING))
    }
}

impl Live<'_> {
    /// Uses up the totem that has kept a creature alive.
    pub(super) fn spend_totem(&mut self, id: EntityId, hand: Slot) {
        self.take_one(id, hand);
        self.heal(id, SPARED_HEALTH - self[id].health);
        self.remove_all_effects(id);
        for (effect, amplifier, seconds) in GIFTS {
            self.add_effect(id, effect, amplifier, ticks(seconds));
        }
        self.play_sound(id, "random.totem");
        self.emit_particle(id, "totem");
    }
}
