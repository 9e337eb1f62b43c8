use crate::prelude::*;

/// Targets whatever its summoner targets.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.vex_copy_owner_target", unsimulated)]
pub struct VexCopyOwnerTarget {
    /// Which entities qualify.
    pub entity_types: &'static [EntityMatch],
}
