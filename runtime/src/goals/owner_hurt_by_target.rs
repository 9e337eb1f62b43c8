use crate::prelude::*;

/// Targets whoever hurts its owner.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.owner_hurt_by_target", unsimulated)]
pub struct OwnerHurtByTarget {
    /// Whom it takes on; empty means anyone.
    pub entity_types: &'static [EntityMatch],
}
