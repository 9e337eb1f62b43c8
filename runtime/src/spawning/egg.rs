//! Spawn eggs.

use crate::prelude::*;

impl Live<'_> {
    /// A player uses the spawn egg in the main hand, and its mob appears with its feet at
    /// `position`. A named egg names the mob. The egg is kept if this fails.
    pub fn use_spawn_egg(
        &mut self,
        player: EntityId,
        position: DVec3,
    ) -> Result<EntityId, SpawnError> {
        let egg = self.entity(player).filter(|it| !it.is(Status::SPECTATOR)).map(Entity::held);
        let hatches =
            |egg: &ItemStack| self.registry.entity_names.find(self.registry.item(egg.id).spawns?);
        let entity = EntityTypeId(egg.and_then(hatches).ok_or(SpawnError::NoSpawnEgg)?);
        let id = self.spawn(Spawn {
            name: egg.and_then(ItemStack::name).map(str::to_owned),
            cause: SpawnCause::SpawnEgg,
            ..Spawn::new(entity, position)
        })?;
        self.use_held_item(player, ItemStack::EMPTY);
        Ok(id)
    }
}
