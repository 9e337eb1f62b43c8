use crate::prelude::*;

/// Sneezes, startling those nearby and perhaps dropping something.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.sneeze", unsimulated)]
pub struct Sneeze {
    /// Who is startled.
    pub entity_types: &'static [EntityMatch],
    /// Played before the sneeze.
    pub prepare_sound: Option<&'static str>,
    /// Seconds of build-up.
    #[json(default = 1.0)]
    pub prepare_time: f32,
    /// The sneeze itself.
    pub sound: Option<&'static str>,
    /// How far it startles, in blocks.
    pub within_radius: f32,
    /// Seconds before it may start again.
    pub cooldown_time: f32,
    /// Chance that something drops, from 0 to 1.
    #[json(default = 1.0)]
    pub drop_item_chance: f32,
    /// What drops.
    pub loot_table: Option<LootTableId>,
    /// Chance per tick of starting, from 0 to 1.
    #[json(default = 0.02)]
    pub probability: f32,
}
