use crate::prelude::*;

/// Roars at whoever has angered it most, then targets them. Needs `minecraft:anger_level`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.roar", unsimulated)]
pub struct Roar {
    /// How long it lasts, in seconds.
    pub duration: f32,
}
