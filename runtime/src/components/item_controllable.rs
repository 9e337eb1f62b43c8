use crate::prelude::*;

/// A rider steers the mount by holding an item.
#[derive(Debug, Json)]
#[json(component = "minecraft:item_controllable")]
pub struct ItemControllable {
    /// The items that work.
    pub control_items: &'static [ItemMatch],
}
