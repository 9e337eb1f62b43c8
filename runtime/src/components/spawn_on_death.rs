use crate::prelude::*;

/// Leaves other entities behind on death, as a slime does.
#[derive(Debug, Json)]
#[json(component = "minecraft:spawn_on_death", unsimulated)]
pub struct SpawnOnDeath {
    /// Their type; without one, the entity's own.
    pub entity_to_spawn: Option<EntityRef>,
    /// How many.
    #[json(default = 1)]
    pub spawn_amount: i32,
    /// How many more, drawn at random.
    pub additional_spawn_range: IntRange,
    /// Must pass for any to appear.
    pub filters: Filter,
    /// They bear its name.
    #[json(default = true)]
    pub inherit_parent_name: bool,
    /// How they count as having come about.
    pub spawn_method: SpawnMethod,
}
