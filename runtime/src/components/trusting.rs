use crate::husbandry::rank;
use crate::prelude::*;

/// Lets players earn the mob's trust with items.
#[derive(Debug, Json)]
#[json(component = "minecraft:trusting")]
pub struct Trusting {
    /// The items.
    pub trust_items: &'static [ItemMatch],
    /// Odds that one of them works, from 0 to 1.
    #[json(default = 1.0)]
    pub probability: f32,
    /// Fired on success.
    pub trust_event: Trigger,
}

impl Component for Trusting {
    const INTERACTION_RANK: u8 = rank::TAME;

    fn interact(&'static self, live: &mut Live<'_>, me: EntityId, player: EntityId) -> bool {
        if !live[player].held().is_any(self.trust_items) || live[me].extra.trusted.contains(&player)
        {
            return false;
        }
        live.feed(player, me, None);
        let is_won = live.rng(me).chance(self.probability);
        live.emit_particle(me, if is_won { "heart" } else { "smoke" });
        if is_won {
            live.earn_trust(me, player);
            live.trigger(me, &self.trust_event, &Occasion::with(player));
        }
        true
    }
}

impl Live<'_> {
    /// Has a mob trust a player.
    pub(crate) fn earn_trust(&mut self, mob: EntityId, player: EntityId) {
        let trusted = &mut self[mob].extra.trusted;
        if !trusted.contains(&player) {
            trusted.push(player);
        }
    }
}
