use crate::prelude::*;

/// Eats the food in its hand, effects included.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.eat_carried_item", unsimulated)]
pub struct EatCarriedItem {
    /// Seconds that it carries the food first.
    pub delay_before_eating: f32,
}
