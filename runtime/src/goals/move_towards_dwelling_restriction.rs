use crate::prelude::*;

/// Heads back when it strays from its village. Needs `minecraft:dweller`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.move_towards_dwelling_restriction", unsimulated)]
pub struct MoveTowardsDwellingRestriction {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
}
