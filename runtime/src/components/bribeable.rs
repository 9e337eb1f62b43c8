use crate::prelude::*;

/// Lets players win the mob's help with food, like a dolphin's.
#[derive(Debug, Json)]
#[json(component = "minecraft:bribeable", unsimulated)]
pub struct Bribeable {
    /// The food.
    pub bribe_items: &'static [ItemMatch],
    /// Seconds before it accepts more.
    #[json(default = 2.0)]
    pub bribe_cooldown: f32,
}
