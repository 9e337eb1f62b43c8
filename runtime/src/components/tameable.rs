use super::{IsTamed, Sittable};
use crate::husbandry::rank;
use crate::prelude::*;

/// Lets players tame the mob with items.
#[derive(Debug, Json)]
#[json(component = "minecraft:tameable")]
pub struct Tameable {
    /// The items.
    pub tame_items: &'static [ConsumedItem],
    /// Odds that one of them works, from 0 to 1.
    #[json(default = 1.0)]
    pub probability: f32,
    /// Fired on success.
    pub tame_event: Trigger,
}

impl Component for Tameable {
    const INTERACTION_RANK: u8 = rank::TAME;

    fn interact(&'static self, live: &mut Live<'_>, me: EntityId, player: EntityId) -> bool {
        let food = ConsumedItem::find(self.tame_items, live[player].held());
        let Some(food) = food.filter(|_| !live[me].has::<IsTamed>()) else { return false };
        // The event that takes this component away has yet to apply.
        if live[me].extra.owner == Some(player) && live.is_changing(me) {
            return false;
        }
        live.feed(player, me, food.result_item);
        if live.rng(me).chance(self.probability) {
            live.tame(me, player);
            live.trigger(me, &self.tame_event, &Occasion::with(player));
        } else {
            live.emit_particle(me, "smoke");
        }
        true
    }
}

impl Live<'_> {
    /// Makes a mob a player's pet. It calms down, and sits if it can once its events have applied.
    pub(crate) fn tame(&mut self, id: EntityId, owner: EntityId) {
        self.set_owner(id, Some(owner));
        self.set_target(id, None);
        let can_sit = self[id].def().kinds().any(|kind| kind == Sittable::ID);
        self[id].status.set(Status::SITTING, can_sit);
        self[id].status.insert(Status::PERSISTENT);
        self.emit_particle(id, "heart");
    }
}
