use crate::husbandry::rank;
use crate::prelude::*;

/// Lets players heal the mob by feeding it.
#[derive(Debug, Json)]
#[json(component = "minecraft:healable")]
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

impl Component for Healable {
    const INTERACTION_RANK: u8 = rank::HEAL;

    fn interact(&'static self, live: &mut Live<'_>, me: EntityId, player: EntityId) -> bool {
        let passes = |filter| live.passes(me, filter, &Occasion::with(player));
        let is_hungry = self.force_use || live[me].health < live[me].max_health;
        let food = self
            .items
            .iter()
            .find(|food| food.item.matches(live[player].held()) && passes(food.filters));
        let Some(food) = food.filter(|_| is_hungry && passes(self.filters)) else { return false };
        live.feed(player, me, food.result_item);
        live.heal(me, food.heal_amount as f32);
        for effect in food.effects {
            if live.rng(me).chance(effect.chance) {
                live.add_effect(
                    me,
                    effect.name,
                    effect.amplifier.clamp(0, 255) as u8,
                    ticks(effect.duration),
                );
            }
        }
        true
    }
}
