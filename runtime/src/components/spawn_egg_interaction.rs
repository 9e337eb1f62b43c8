use crate::husbandry::rank;
use crate::prelude::*;

/// Using the mob's own spawn egg on it gives a baby.
#[derive(Debug, Json)]
#[json(component = "minecraft:spawn_egg_interaction")]
pub struct SpawnEggInteraction;

impl Component for SpawnEggInteraction {
    const INTERACTION_RANK: u8 = rank::SPECIAL_ITEM;

    fn interact(&'static self, live: &mut Live<'_>, me: EntityId, player: EntityId) -> bool {
        let is_own_egg = live.registry.items.get(live[player].held().id).spawns
            == Some(live[me].def().identifier);
        let is_born = is_own_egg && live.bear(me, me, None).is_some();
        if is_born {
            live.use_held_item(player, ItemStack::EMPTY);
        }
        is_born
    }
}
