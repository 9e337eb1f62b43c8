use crate::prelude::*;

/// Gazes at a player who holds something tasty.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.beg", unsimulated)]
pub struct Beg {
    /// Items worth begging for.
    pub items: &'static [ItemMatch],
    /// How far away it notices them, in blocks.
    #[json(default = 8.0)]
    pub look_distance: f32,
    /// Seconds that it begs.
    #[json(default = [2.0, 4.0])]
    pub look_time: Range,
}
