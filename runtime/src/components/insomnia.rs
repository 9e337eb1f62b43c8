use crate::prelude::*;

/// Counts the days since a player slept, for phantoms.
#[derive(Debug, Json)]
#[json(component = "minecraft:insomnia", unsimulated)]
pub struct Insomnia {
    /// Sleepless days before they come.
    #[json(default = 3.0)]
    pub days_until_insomnia: f32,
}
