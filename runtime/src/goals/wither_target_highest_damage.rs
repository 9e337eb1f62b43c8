use crate::prelude::*;

/// Targets whoever has hurt it most.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.wither_target_highest_damage", unsimulated)]
pub struct WitherTargetHighestDamage {
    /// Which entities qualify.
    pub entity_types: &'static [EntityMatch],
}
