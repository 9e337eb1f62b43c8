use crate::husbandry::rank;
use crate::prelude::*;

/// Lets players recolour the entity with dye.
#[derive(Debug, Json)]
#[json(component = "minecraft:is_dyeable")]
pub struct IsDyeable {
    /// Label of the touch button.
    pub interact_text: Option<&'static str>,
}

impl Component for IsDyeable {
    const INTERACTION_RANK: u8 = rank::FEED;

    fn interact(&'static self, live: &mut Live<'_>, me: EntityId, player: EntityId) -> bool {
        let dye = live.registry.items.get(live[player].held().id).dye.map(|dye| dye as u8);
        let is_allowed = live[me].extra.owner.is_none_or(|owner| owner == player);
        let Some(dye) = dye.filter(|&dye| is_allowed && dye != live[me].color) else {
            return false;
        };
        live.use_held_item(player, ItemStack::EMPTY);
        live[me].color = dye;
        true
    }
}
