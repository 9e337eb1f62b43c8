//! Copying what the host has decided about a player into that player's mirror. Nothing here comes
//! back as an output.

use crate::prelude::*;

/// Why a player's mirror was left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MirrorError {
    /// No living player has this id.
    #[error("there is no such player")]
    NoSuchPlayer,
    /// The simulation has changed the same thing, and the host has not taken that output yet. Going
    /// on would undo the change: a fed apple would come back, a picked-up one vanish.
    #[error("apply the simulation's outputs first")]
    OutputsPending,
    /// A slot that players lack, a position outside the world, or a value that is not a number.
    #[error("the value is out of range")]
    OutOfRange,
}

type Mirrored = Result<(), MirrorError>;

impl Status {
    /// The flags that [`Live::mirror_controls`] sets.
    pub const CONTROLS: Self = Self::SNEAKING
        .union(Self::SPRINTING)
        .union(Self::JUMPING)
        .union(Self::USING_ITEM)
        .union(Self::STEERS_FORWARD)
        .union(Self::STEERS_BACK)
        .union(Self::STEERS_LEFT)
        .union(Self::STEERS_RIGHT)
        .union(Self::CRAWLING)
        .union(Self::GLIDING)
        .union(Self::EMOTING)
        .union(Self::SLEEPING)
        .union(Self::FLYING)
        .union(Self::CONTAINER_OPEN);
}

impl Live<'_> {
    /// Sets where a player is and looks, in degrees. A player who rides stays in the seat.
    pub fn mirror_position(
        &mut self,
        player: EntityId,
        position: DVec3,
        yaw: f32,
        pitch: f32,
    ) -> Mirrored {
        in_range(is_in_world(position) && yaw.is_finite() && pitch.is_finite())?;
        let is_about = |output: &Output| matches!(*output, Output::Teleported { entity, .. } if entity == player);
        self.mirror(player, is_about, |live| {
            live[player].body.aim(yaw, pitch);
            if !live[player].is(Status::RIDING) && live[player].position() != position {
                live.place(player, position);
            }
        })
    }

    /// Sets a player's health. At zero the player dies.
    pub fn mirror_health(&mut self, player: EntityId, health: f32, max_health: f32) -> Mirrored {
        in_range(health.is_finite() && max_health.is_finite() && max_health > 0.0)?;
        let is_about = |output: &Output| match *output {
            Output::Hurt { entity, .. }
            | Output::Healed { entity, .. }
            | Output::Died { entity, .. } => entity == player,
            _ => false,
        };
        self.mirror(player, is_about, |live| {
            let entity = &mut live[player];
            (entity.health, entity.max_health) = (health.clamp(0.0, max_health), max_health);
            if health <= 0.0 {
                live.die(player, Damage::new(0.0, DamageCause::Override));
            }
        })
    }

    /// Sets some of a player's stacks: all of them, or on an error none.
    pub fn mirror_items(
        &mut self,
        player: EntityId,
        stacks: impl IntoIterator<Item = (Place, ItemStack)>,
    ) -> Mirrored {
        let stacks = Vec::from_iter(stacks);
        let exists = |place| !matches!(place, Place::Inventory(slot) if usize::from(slot) >= PLAYER_INVENTORY_SLOTS);
        in_range(stacks.iter().all(|&(place, _)| exists(place)))?;
        self.mirror(player, is_item_of(player), |live| {
            stacks
                .into_iter()
                .for_each(|(place, stack)| drop(live.replace_item(player, place, stack)));
        })
    }

    /// Sets which hotbar slot, from 0 to 8, is a player's main hand.
    pub fn mirror_selected_slot(&mut self, player: EntityId, slot: u8) -> Mirrored {
        in_range(slot < HOTBAR_SLOTS)?;
        self.mirror(
            player,
            |_| false,
            |live| {
                live[player].extra.selected_slot = slot;
                live.reindex(player);
            },
        )
    }

    /// Sets all of a player's status effects. The mirror runs them, so poison comes back as
    /// [`Output::Hurt`].
    pub fn mirror_effects(&mut self, player: EntityId, effects: &[ActiveEffect]) -> Mirrored {
        let is_about = |output: &Output| matches!(*output, Output::EffectChanged { entity, .. } if entity == player);
        self.mirror(player, is_about, |live| {
            for old in live[player].effects.clone().iter().filter(|old| !effects.contains(old)) {
                live.remove_effect(player, old.effect);
            }
            for new in effects.iter().filter(|new| !new.effect.is_instant()) {
                let duration_ticks =
                    if new.until == Tick::NEVER { u32::MAX } else { new.until.since(live.now()) };
                live.add_effect_with(player, new.effect, new.amplifier, duration_ticks, new.look);
            }
        })
    }

    /// Sets which of [`Status::CONTROLS`] a player holds, and releases the rest.
    pub fn mirror_controls(&mut self, player: EntityId, held: Status) -> Mirrored {
        in_range(Status::CONTROLS.contains(held))?;
        self.mirror(
            player,
            |_| false,
            |live| live[player].status = (live[player].status - Status::CONTROLS) | held,
        )
    }

    /// Makes a change unless outputs about the same thing are waiting, and drops those that it causes.
    fn mirror(
        &mut self,
        player: EntityId,
        is_about: impl Fn(&Output) -> bool,
        change: impl FnOnce(&mut Self),
    ) -> Mirrored {
        if !self.entity(player).is_some_and(|it| it.is(Status::PLAYER)) {
            return Err(MirrorError::NoSuchPlayer);
        }
        if self.outputs.iter().any(&is_about) {
            return Err(MirrorError::OutputsPending);
        }
        change(self);
        self.outputs.retain(|output| !is_about(output));
        Ok(())
    }
}

fn is_item_of(owner: EntityId) -> impl Fn(&Output) -> bool {
    move |output| matches!(*output, Output::PlayerItem { player, .. } if player == owner)
}

fn in_range(holds: bool) -> Mirrored {
    if holds { Ok(()) } else { Err(MirrorError::OutOfRange) }
}
