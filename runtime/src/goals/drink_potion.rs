use crate::prelude::*;

/// Drinks a potion that suits its plight.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.drink_potion", unsimulated)]
pub struct DrinkPotion {
    /// What it may drink, in order of preference.
    pub potions: &'static [PotionChoice],
    /// Added to its speed while it drinks.
    pub speed_modifier: f32,
}

/// A potion, and when to drink it.
#[derive(Debug, Json)]
pub struct PotionChoice {
    /// The potion's data value.
    #[json(default = -1)]
    pub id: i32,
    /// Chance of taking it when its filters pass.
    #[json(default = 1.0)]
    pub chance: f32,
    /// When it is wanted.
    pub filters: Filter,
}
