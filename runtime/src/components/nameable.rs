use crate::husbandry::rank;
use crate::prelude::*;

/// Lets the entity be given a name.
#[derive(Debug, Json)]
#[json(component = "minecraft:nameable")]
pub struct Nameable {
    /// Name tags work on it.
    #[json(default = true)]
    pub allow_name_tag_renaming: bool,
    /// Clients show the name even when nobody aims at it.
    pub always_show: bool,
    /// Events for special names.
    pub name_actions: &'static [NameAction],
    /// Fired for any other name.
    pub default_trigger: Trigger,
}

/// An event for special names.
#[derive(Debug, Json)]
pub struct NameAction {
    /// The names.
    pub name_filter: &'static [&'static str],
    /// Fired when one is given.
    pub on_named: Trigger,
}

impl Component for Nameable {
    const INTERACTION_RANK: u8 = rank::SPECIAL_ITEM;

    fn interact(&'static self, live: &mut Live<'_>, me: EntityId, player: EntityId) -> bool {
        let tag = live[player].held();
        let name = tag.name().filter(|_| self.allow_name_tag_renaming && tag.is(ItemId::NAME_TAG));
        let Some(name) =
            name.filter(|&name| live[me].name.as_deref() != Some(name)).map(str::to_owned)
        else {
            return false;
        };
        live.use_held_item(player, ItemStack::EMPTY);
        live.rename(me, &name);
        true
    }
}

impl Live<'_> {
    /// Names an entity as a name tag does, which keeps it from despawning.
    pub fn rename(&mut self, id: EntityId, name: &str) {
        let Some(entity) = self.entity_mut(id) else { return };
        entity.name = Some(name.into());
        entity.status.insert(Status::PERSISTENT);
        if let Some(nameable) = entity.get::<Nameable>() {
            let special =
                nameable.name_actions.iter().find(|action| action.name_filter.contains(&name));
            self.trigger(
                id,
                special.map_or(&nameable.default_trigger, |it| &it.on_named),
                &Occasion::ALONE,
            );
        }
    }
}
