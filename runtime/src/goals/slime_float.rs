use crate::prelude::*;

/// Hops to stay afloat in water or lava.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.slime_float", unsimulated)]
pub struct SlimeFloat {
    /// Scales the mob's movement speed.
    #[json(default = 1.2)]
    pub speed_multiplier: f32,
    /// Chance per tick of a hop, from 0 to 1.
    #[json(default = 0.8)]
    pub jump_chance_percentage: f32,
}
