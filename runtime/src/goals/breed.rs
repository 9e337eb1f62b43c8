use crate::prelude::*;

/// While in love, walks to a partner and has young. Needs `minecraft:breedable`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.breed", unsimulated)]
pub struct Breed {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
}
