use crate::prelude::*;

/// Smashes doors that stand on the mob's route.
#[derive(Debug, Json)]
#[json(component = "minecraft:annotation.break_door", unsimulated)]
pub struct AnnotationBreakDoor {
    /// Seconds that a door holds out.
    #[json(default = 12.0)]
    pub break_time: f32,
    /// Doors are safe on anything easier.
    #[json(default = "hard")]
    pub min_difficulty: Difficulty,
}
