use crate::prelude::*;

/// Drinks milk, which clears its effects.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.drink_milk", unsimulated)]
pub struct DrinkMilk {
    /// Seconds between drinks.
    #[json(default = 5.0)]
    pub cooldown_seconds: f32,
    /// Must pass for the goal to run.
    pub filters: Filter,
}
