use crate::prelude::*;

/// May target a mob that bumps into it.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.target_when_pushed", unsimulated)]
pub struct TargetWhenPushed {
    /// Chance per tick of contact, from 0 to 100.
    pub percent_chance: f32,
    /// Which entities qualify.
    pub entity_types: &'static [EntityMatch],
}
