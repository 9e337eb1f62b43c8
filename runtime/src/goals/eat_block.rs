use crate::prelude::*;

/// Grazes on the block at or under its feet.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.eat_block", unsimulated)]
pub struct EatBlock {
    /// What it eats, and what is left.
    #[json(
        default = [{"eat_block": "grass", "replace_block": "dirt"}, {"eat_block": "tallgrass",
            "replace_block": "air"}]
    )]
    pub eat_and_replace_block_pairs: &'static [Grazing],
    /// Fired when the block is eaten.
    pub on_eat: Trigger,
    /// Chance per tick of starting, from 0 to 1.
    #[json(default = 0.02)]
    pub success_chance: Molang,
    /// Seconds of chewing before the block changes.
    #[json(default = 1.8)]
    pub time_until_eat: f32,
}

/// A block that can be eaten.
#[derive(Debug, Json)]
pub struct Grazing {
    /// The block eaten.
    #[json(required)]
    pub eat_block: BlockMatch,
    /// What takes its place.
    #[json(required)]
    pub replace_block: BlockState,
}
