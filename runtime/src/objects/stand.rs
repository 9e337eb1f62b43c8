//! Armor stands, and what borrows from them.

use crate::components::equipment::natural_slot;
use crate::prelude::*;

/// A player's second blow within this long breaks a stand.
const BREAKING_TICKS: u32 = 20;

impl Live<'_> {
    /// Puts the item that a player holds on a [`Quirks::STAND`], for what was there. An empty hand
    /// takes the first thing that it wears. Returns whether anything changed hands.
    pub(crate) fn dress_stand(&mut self, stand: EntityId, player: EntityId) -> bool {
        let held = self[player].held();
        let offered = if held.is_empty() { ItemStack::EMPTY } else { held.with_count(1) };
        let slot = match offered.is_empty() {
            true => Slot::ALL.iter().copied().find(|&slot| !self[stand].worn(slot).is_empty()),
            false => Some(natural_slot(self.registry, offered.id)),
        };
        let Some(slot) = slot else { return false };
        let old = self.replace_item(stand, slot.into(), offered);
        self.use_held_item(player, old);
        true
    }

    /// Whether a blow is the one that breaks a stand.
    pub(crate) fn breaks_stand(&self, victim: &Entity, damage: &Damage) -> bool {
        victim.loadout.quirks.contains(Quirks::STAND)
            && damage.cause == DamageCause::EntityAttack
            && damage.attacker.is_some_and(EntityId::is_player)
            && victim.combat.attacker == damage.attacker
            && self.now().since(victim.combat.attacked_at) <= BREAKING_TICKS
    }
}
