use crate::prelude::*;

/// Turns a somersault now and then.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.roll", unsimulated)]
pub struct Roll {
    /// Chance per tick of starting, from 0 to 1.
    #[json(default = 0.02)]
    pub probability: f32,
}
