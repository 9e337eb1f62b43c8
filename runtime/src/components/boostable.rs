use crate::prelude::*;

/// Lets a rider spur the mount on with an item.
#[derive(Debug, Json)]
#[json(component = "minecraft:boostable", unsimulated)]
pub struct Boostable {
    /// The items.
    pub boost_items: &'static [BoostItem],
    /// Seconds that a burst lasts.
    #[json(default = 3.0)]
    pub duration: f32,
    /// Scales the mount's speed meanwhile.
    #[json(default = 1.35)]
    pub speed_multiplier: f32,
}

/// An item that spurs a mount.
#[derive(Debug, Json)]
#[json(shorthand = "item")]
pub struct BoostItem {
    /// What the rider holds.
    #[json(required)]
    pub item: ItemMatch,
    /// Durability lost per burst.
    #[json(default = 1)]
    pub damage: i32,
    /// What is left when it wears out.
    pub replace_item: Option<ItemRef>,
}
