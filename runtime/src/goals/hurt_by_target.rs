use crate::prelude::*;

/// Targets whoever hurts it.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.hurt_by_target", unsimulated)]
pub struct HurtByTarget {
    /// Whom it fights back against; empty means anyone.
    pub entity_types: &'static [EntityMatch],
    /// Nearby mobs of its type join in.
    pub alert_same_type: bool,
    /// Also turns on its owner, and its owner's other pets.
    pub hurt_owner: bool,
}
