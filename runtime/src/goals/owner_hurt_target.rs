use crate::prelude::*;

/// Targets whomever its owner hurts.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.owner_hurt_target", unsimulated)]
pub struct OwnerHurtTarget {
    /// Whom it takes on; empty means anyone.
    pub entity_types: &'static [EntityMatch],
}
