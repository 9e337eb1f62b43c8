use crate::prelude::*;

/// Fetches dropped food and sits down to eat it.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.snacking", unsimulated)]
pub struct Snacking {
    /// What it snacks on.
    pub items: &'static [ItemMatch],
    /// Longest wait between snacks, in seconds.
    #[json(default = 7.5)]
    pub snacking_cooldown: f32,
    /// Shortest wait between snacks, in seconds.
    #[json(default = 0.5)]
    pub snacking_cooldown_min: f32,
    /// Chance per tick of finishing, from 0 to 1.
    #[json(default = 0.00166667)]
    pub snacking_stop_chance: f32,
}
