use crate::prelude::*;

/// Lets food put the mob in the mood to mate. `offspring` says what is born.
#[derive(Debug, Json)]
#[json(component = "minecraft:breedable", unsimulated)]
pub struct Breedable {
    /// The food.
    pub breed_items: &'static [ConsumedItem],
    /// Each type that it mates with, and what is fired when it does.
    pub breeds_with: &'static [(EntityRef, Trigger)],
    /// Seconds before it can mate again.
    #[json(default = 60.0)]
    pub breed_cooldown: f32,
    /// Only when tame.
    #[json(default = true)]
    pub require_tame: bool,
    /// Only when unhurt.
    pub require_full_health: bool,
    /// Even while sitting.
    pub allow_sitting: bool,
    /// Must pass for the food to work.
    pub love_filters: Filter,
    /// Blocks that must be near.
    pub environment_requirements: &'static [BreedingSite],
    /// Mating makes it pregnant, and no baby appears yet.
    pub causes_pregnancy: bool,
    /// Odds of each further baby, from 0 to 1.
    pub extra_baby_chance: f32,
}

/// Blocks that a mob needs around it to mate.
#[derive(Debug, Json)]
pub struct BreedingSite {
    /// Which blocks count.
    pub blocks: &'static [BlockMatch],
    /// How many are needed.
    #[json(default = 1)]
    pub count: i32,
    /// How far to look, in blocks.
    #[json(default = 5, max = 16)]
    pub radius: i32,
}
