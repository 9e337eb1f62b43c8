use crate::prelude::*;

/// Items that the mob picks up, keeps and passes on.
#[derive(Debug, Json)]
#[json(component = "minecraft:shareables")]
pub struct Shareables {
    /// The items.
    pub items: &'static [Shareable],
    /// It takes unlisted items too, as its last choice.
    pub all_items: bool,
    /// `want_amount` for unlisted items.
    #[json(default = -1)]
    pub all_items_want_amount: i32,
    /// `surplus_amount` for unlisted items.
    #[json(default = -1)]
    pub all_items_surplus_amount: i32,
    /// `max_amount` for unlisted items.
    #[json(default = -1)]
    pub all_items_max_amount: i32,
    /// It leaves an item alone while holding one like it.
    pub singular_pickup: bool,
}

/// An item that a mob collects. An amount of -1 is not set.
#[derive(Debug, Json)]
#[json(shorthand = "item")]
pub struct Shareable {
    /// What it collects.
    #[json(required)]
    pub item: ItemMatch,
    /// Lower numbers are preferred.
    pub priority: i32,
    /// How many it tries to have.
    #[json(default = -1)]
    pub want_amount: i32,
    /// Beyond this many, it shares.
    #[json(default = -1)]
    pub surplus_amount: i32,
    /// The most that it carries.
    #[json(default = -1)]
    pub max_amount: i32,
    /// The most that it takes in one go.
    #[json(default = -1)]
    pub pickup_limit: i32,
    /// It never gives this away.
    pub pickup_only: bool,
    /// This goes into its inventory and not its hand.
    pub stored_in_inventory: bool,
    /// What it makes of this before sharing.
    pub craft_into: Option<ItemRef>,
    /// It eats this.
    pub consume_item: bool,
    /// It stops to admire this.
    pub admire: bool,
    /// It takes this as payment.
    pub barter: bool,
}
