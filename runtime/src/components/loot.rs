use crate::prelude::*;

/// What the entity drops when it dies.
#[derive(Debug, Json)]
#[json(component = "minecraft:loot", unsimulated, shorthand = "table")]
pub struct Loot {
    /// The table rolled.
    pub table: Option<LootTableId>,
}
