use crate::prelude::*;

/// Lets players heal the mob by feeding it.
#[derive(Debug, Json)]
#[json(component = "minecraft:healable", unsimulated)]
pub struct Healable {
    /// The food.
    pub items: &'static [HealingFood],
    /// Must pass for feeding to work.
    pub filters: Filter,
    /// It eats even when unhurt.
    pub force_use: bool,
}

/// Food that heals.
#[derive(Debug, Json)]
#[json(shorthand = "item")]
pub struct HealingFood {
    /// What is eaten.
    #[json(required)]
    pub item: ItemMatch,
    /// Half hearts restored.
    #[json(default = 1)]
    pub heal_amount: i32,
    /// What the player gets back.
    pub result_item: Option<ItemRef>,
    /// Effects that it may bring.
    pub effects: &'static [FoodEffect],
    /// Must pass for this food to work.
    pub filters: Filter,
}

/// An effect that food may bring.
#[derive(Debug, Json)]
pub struct FoodEffect {
    /// Which one.
    #[json(required)]
    pub name: Effect,
    /// The odds, from 0 to 1.
    #[json(default = 1.0)]
    pub chance: f32,
    /// Seconds that it lasts.
    pub duration: EffectSeconds,
    /// Its level, counting from 0.
    pub amplifier: i32,
}
