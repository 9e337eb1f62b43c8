//! The entities that the game spawns of its own accord. Each is there only if a pack defines it.

use crate::prelude::*;
use crate::village::Raider;

impl Registry {
    /// The defender that a village raises, if a pack defines it.
    pub(crate) fn village_golem(&self) -> Option<EntityRef> {
        self.known_entity("minecraft:iron_golem", Some("minecraft:from_village"))
    }

    /// A member of a raid's wave, if a pack defines it.
    pub(crate) fn raider(&self, raider: Raider) -> Option<EntityRef> {
        let name = match raider {
            Raider::Pillager => "minecraft:pillager",
            Raider::Vindicator => "minecraft:vindicator",
            Raider::Witch => "minecraft:witch",
            Raider::Evoker => "minecraft:evocation_illager",
            Raider::Ravager | Raider::PillagerOnRavager | Raider::EvokerOnRavager => {
                "minecraft:ravager"
            }
        };
        let event = match raider {
            Raider::PillagerOnRavager => "minecraft:spawn_for_raid_with_pillager_rider",
            Raider::EvokerOnRavager => "minecraft:spawn_for_raid_with_evoker_rider",
            _ => "minecraft:spawn_for_raid",
        };
        self.known_entity(name, Some(event))
    }

    /// What a block of TNT becomes in a blast, if a pack defines it.
    pub(crate) fn tnt_lit_by_a_blast(&self) -> Option<EntityRef> {
        self.known_entity("minecraft:tnt", Some("from_explosion"))
    }

    /// What sand becomes when its support goes.
    pub(crate) fn falling_block(&self) -> Option<EntityRef> {
        self.known_entity("minecraft:falling_block", None)
    }

    /// What the item of that name ties to a mob.
    pub(crate) fn balloon(&self) -> Option<EntityRef> {
        self.known_entity("minecraft:balloon", None)
    }

    /// What holds leads on a fence.
    pub(crate) fn leash_knot(&self) -> Option<EntityRef> {
        self.known_entity("minecraft:leash_knot", None)
    }

    /// What the item of that name puts on a wall.
    pub(crate) fn painting(&self) -> Option<EntityRef> {
        self.known_entity("minecraft:painting", None)
    }

    /// What a fishing rod casts.
    pub(crate) fn fishing_hook(&self) -> Option<EntityRef> {
        self.known_entity("minecraft:fishing_hook", None)
    }

    /// What a statue that is scraped clean becomes.
    pub(crate) fn woken_statue(&self) -> Option<EntityRef> {
        self.known_entity("minecraft:copper_golem", Some("minecraft:from_serialized_entity"))
    }

    /// What a lingering potion leaves.
    pub(crate) fn area_effect_cloud(&self) -> Option<EntityRef> {
        self.known_entity("minecraft:area_effect_cloud", None)
    }

    /// What a wither fires.
    pub(crate) fn wither_skull(&self, is_blue: bool) -> Option<EntityRef> {
        let name =
            if is_blue { "minecraft:wither_skull_dangerous" } else { "minecraft:wither_skull" };
        self.known_entity(name, None)
    }

    /// Whom a wither calls to its side.
    pub(crate) fn wither_guard(&self) -> Option<EntityRef> {
        self.known_entity("minecraft:wither_skeleton", None)
    }

    /// What Channeling calls down.
    pub(crate) fn lightning_bolt(&self) -> Option<EntityRef> {
        self.known_entity("minecraft:lightning_bolt", None)
    }

    /// What lives in an infested block or creature.
    pub(crate) fn vermin(&self) -> Option<EntityRef> {
        self.known_entity("minecraft:silverfish", None)
    }

    /// What Oozing leaves.
    pub(crate) fn oozed_slime(&self) -> Option<EntityRef> {
        self.known_entity("minecraft:slime", Some("spawn_medium"))
    }

    /// What comes out of a block that hatches, or that is infested.
    pub(crate) fn tenant_of(&self, block: BlockState) -> Option<EntityRef> {
        if block.is(BlockId::FROG_SPAWN) {
            self.known_entity("minecraft:tadpole", None)
        } else if block.is(BlockId::SNIFFER_EGG) {
            self.known_entity("minecraft:sniffer", Some("minecraft:entity_born"))
        } else if block.is(BlockId::TURTLE_EGG) {
            self.known_entity("minecraft:turtle", Some("minecraft:entity_born"))
        } else if crate::nests::is_infested(block) {
            self.vermin()
        } else {
            None
        }
    }

    /// The mount and the rider that a sprung trap calls up.
    pub(crate) fn trap_horseman(&self) -> Option<(EntityRef, EntityRef)> {
        let horse = self.known_entity("minecraft:skeleton_horse", Some("minecraft:spring_trap"))?;
        Some((horse, self.known_entity("minecraft:skeleton", None)?))
    }

    /// Who visits players now and then.
    pub(crate) fn wandering_trader(&self) -> Option<EntityRef> {
        self.known_entity("minecraft:wandering_trader", Some("minecraft:scheduled"))
    }

    /// What an entity that [`Quirks::SPLITS`] leaves behind. Its variant is its size.
    pub(crate) fn fragment_of(&self, entity: &Entity) -> Option<EntityRef> {
        let event = match entity.variant {
            ..2 => return None,
            _ if entity.loadout.quirks.contains(Quirks::HALVES) => "minecraft:spawn_small",
            2 | 3 => "spawn_small",
            4.. => "spawn_medium",
        };
        Some(EntityRef {
            entity: Some(entity.def().id),
            event: Some(self.event_of(entity.def(), event)?),
        })
    }

    fn known_entity(&self, name: &str, event: Option<&str>) -> Option<EntityRef> {
        let entity = Some(EntityTypeId(self.entity_names.find(name)?));
        Some(EntityRef { entity, event: event.and_then(|it| self.events.find(it)).map(EventId) })
    }
}
