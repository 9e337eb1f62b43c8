use crate::prelude::*;

/// Starts a raid on the village that the entity is in.
#[derive(Debug, Json)]
#[json(component = "minecraft:raid_trigger", unsimulated)]
pub struct RaidTrigger {
    /// Fired once it starts.
    pub triggered_event: Trigger,
}
