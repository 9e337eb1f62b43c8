use crate::prelude::*;

/// Walks to dropped items that it wants, and takes them. `minecraft:shareables` says which.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.pickup_items", unsimulated)]
pub struct PickupItems {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// How far it looks sideways, in blocks; 0 means the built-in 1.
    #[json(default = 0.0)]
    pub max_dist: f32,
    /// Wants everything.
    pub can_pickup_any_item: bool,
    /// Never takes these.
    pub excluded_items: &'static [ItemMatch],
    /// May wield or wear what it takes.
    #[json(default = true)]
    pub can_pickup_to_hand_or_equipment: bool,
    /// Seconds after a blow during which it takes nothing.
    pub cooldown_after_being_attacked: f32,
    /// Only some mobs ever collect, more of them on harder difficulties.
    pub pickup_based_on_chance: bool,
    /// Takes only what matches the item in its hand.
    pub pickup_same_items_as_in_hand: bool,
    /// Leaves an item whose slot is already filled.
    pub stop_if_holding_item: bool,
    /// Follows an item that moves.
    pub track_target: bool,
    /// Fired as it sets off.
    pub on_pickup_item_start: Trigger,
    /// Fired when it has the item or gives up.
    pub on_pickup_item_end: Trigger,
    /// How near counts as arrived, in blocks.
    #[json(default = 0.5)]
    pub goal_radius: f32,
    /// How far it looks up and down, in blocks.
    #[json(default = 1)]
    pub search_height: i32,
}
