use crate::prelude::*;

/// How much a pack animal can carry; see `inventory`.
#[derive(Debug, Json)]
#[json(component = "minecraft:strength")]
pub struct Strength {
    /// Its strength.
    #[json(default = 1)]
    pub value: i32,
    /// The most that it can have.
    #[json(default = 5)]
    pub max: i32,
}
