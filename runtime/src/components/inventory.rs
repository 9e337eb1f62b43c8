use super::Strength;
use crate::prelude::*;

/// Gives the entity slots to carry items in.
#[derive(Debug, Json)]
#[json(component = "minecraft:inventory")]
pub struct Inventory {
    /// The screen that players see.
    pub container_type: ContainerType,
    /// How many slots.
    #[json(default = 5)]
    pub inventory_size: i32,
    /// More slots for each point of `strength`.
    pub additional_slots_per_strength: i32,
    /// Hoppers can empty it.
    pub can_be_siphoned_from: bool,
    /// Its contents do not drop on death.
    pub private: bool,
    /// Only the owner can open it.
    pub restrict_to_owner: bool,
}

/// The screen for an entity's inventory.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Json)]
pub enum ContainerType {
    /// No screen.
    None,
    /// A plain inventory.
    Inventory,
    /// A chest.
    Container,
    /// A hopper.
    Hopper,
    /// A mount's saddle, armor and bags.
    Horse,
    /// A chest minecart.
    MinecartChest,
    /// A hopper minecart.
    MinecartHopper,
    /// A boat's chest.
    ChestBoat,
}

/// No inventory has more slots than this.
const MAX_SLOTS: i32 = 1024;

impl Component for Inventory {
    fn init(&'static self, live: &mut Live<'_>, me: EntityId) {
        if live[me].is(Status::PLAYER) {
            return;
        }
        let strength = live[me].get::<Strength>().map_or(0, |it| it.value.min(it.max));
        let slots = self
            .inventory_size
            .saturating_add(self.additional_slots_per_strength.saturating_mul(strength));
        let inventory = &mut live[me].extra.inventory;
        let spilled =
            inventory.split_off((slots.clamp(0, MAX_SLOTS) as usize).min(inventory.len()));
        inventory.resize(slots.clamp(0, MAX_SLOTS) as usize, ItemStack::EMPTY);
        spilled.into_iter().for_each(|stack| live.give(me, stack));
    }
}
