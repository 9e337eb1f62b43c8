//! Mirrors of the host's players.

use std::num::NonZeroU64;

use crate::prelude::*;

const PLAYER_BIT: NonZeroU64 = NonZeroU64::new(1 << 63).unwrap();

/// How a player plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameMode {
    /// Can be hurt and hunted.
    Survival,
    /// Cannot be hurt or hunted, and uses nothing up.
    Creative,
    /// To mobs, the same as survival.
    Adventure,
    /// Is ignored by everything.
    Spectator,
}

impl EntityId {
    /// The id of the player whom the host knows by `key`, of which 63 bits count. Give a player the
    /// same key every time, and pets will know their owner.
    pub fn of_player(key: u64) -> Self {
        Self(PLAYER_BIT | key)
    }

    /// Whether it is a player's id.
    #[inline]
    pub fn is_player(self) -> bool {
        self.0 >= PLAYER_BIT
    }
}

impl Live<'_> {
    /// Adds a player in survival mode with full health and an empty inventory; see
    /// [`EntityId::of_player`] for `key`. Players move only when the host moves them, or they ride.
    pub fn add_player(
        &mut self,
        key: u64,
        name: &str,
        position: DVec3,
    ) -> Result<EntityId, SpawnError> {
        let id = EntityId::of_player(key);
        self.check_room(position)?;
        if self.entity(id).is_some() {
            return Err(SpawnError::AlreadyHere);
        }
        self.remove(id, Removal::Died);
        self.sweep();
        let spawn = Spawn {
            yaw: Some(0.0),
            name: Some(name.to_owned()),
            ..Spawn::new(EntityTypeId::PLAYER, position)
        };
        self.create(id, spawn, |live, id| {
            live[id].extra.inventory.resize(PLAYER_INVENTORY_SLOTS, ItemStack::EMPTY)
        });
        Ok(id)
    }

    /// Changes a player's game mode.
    pub fn set_game_mode(&mut self, player: EntityId, mode: GameMode) {
        if let Some(entity) = self.entity_mut(player).filter(|it| it.is(Status::PLAYER)) {
            entity.status.set(Status::CREATIVE, mode == GameMode::Creative);
            entity.status.set(Status::ADVENTURE, mode == GameMode::Adventure);
            entity.status.set(Status::SPECTATOR, mode == GameMode::Spectator);
        }
    }

    /// Uses up one of the item in a player's main hand, except in creative mode, and hands back
    /// `remainder`, such as an empty bucket.
    pub fn use_held_item(&mut self, player: EntityId, remainder: ItemStack) {
        if self.entity(player).is_some_and(|it| !it.is(Status::CREATIVE)) {
            self.take_one(player, Slot::MainHand);
        }
        if self.entity(player).is_some_and(|it| it.held().is_empty()) {
            self.replace_item(player, Slot::MainHand.into(), remainder);
        } else {
            self.give(player, remainder);
        }
    }
}
