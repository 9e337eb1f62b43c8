use crate::prelude::*;

/// Lets players hand items to the mob.
#[derive(Debug, Json)]
#[json(component = "minecraft:giveable", unsimulated)]
pub struct Giveable {
    /// What it takes, and how it reacts.
    pub triggers: &'static [Gift],
}

/// Items that a mob takes from a player.
#[derive(Debug, Json)]
pub struct Gift {
    /// The items.
    pub items: &'static [ItemMatch],
    /// Fired when it takes one.
    pub on_give: Trigger,
    /// Seconds before it takes another.
    pub cooldown: f32,
}
