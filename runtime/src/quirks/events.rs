//! The events that the game sends of its own accord.

use crate::prelude::*;

impl Registry {
    /// The event that sets off an entity that is [`Quirks::TNT`], at once or after its fuse.
    pub(crate) fn fuse_of(&self, entity: &Entity, is_instant: bool) -> Option<EventId> {
        let event = if is_instant { "minecraft:on_instant_prime" } else { "minecraft:on_prime" };
        let is_tnt = entity.loadout.quirks.contains(Quirks::TNT);
        is_tnt.then(|| self.event_of(entity.def(), event))?
    }

    /// The event that an entity which [`Quirks::KNEELS`] gets as it sits down or gets up.
    pub(crate) fn posture_event(&self, entity: &Entity, sits: bool) -> Option<EventId> {
        let event = if sits { "minecraft:start_sitting" } else { "minecraft:stop_sitting" };
        let kneels = entity.loadout.quirks.contains(Quirks::KNEELS);
        kneels.then(|| self.event_of(entity.def(), event))?
    }

    /// The event that an entity gets as it joins a caravan or leaves one.
    pub(crate) fn caravan_event(&self, entity: &Entity, joins: bool) -> Option<EventId> {
        let event = if joins { "minecraft:join_caravan" } else { "minecraft:leave_caravan" };
        self.event_of(entity.def(), event)
    }

    /// The event with which a block answers one that an entity sends it: a statue takes the entity in.
    pub(crate) fn answer_of(&self, block: BlockState, event: EventId) -> Option<EventId> {
        let takes_in = self.events.name(event.0) == "minecraft:serialize_entity"
            && self.blocks.name(block).ends_with("copper_golem_statue");
        takes_in
            .then(|| self.events.find("minecraft:serialize_entity_succeeded"))
            .flatten()
            .map(EventId)
    }
}
