use crate::prelude::*;

/// Teleports to its owner whenever `filters` pass.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.teleport_to_owner", unsimulated)]
pub struct TeleportToOwner {
    /// Seconds before it may start again.
    #[json(default = 1.0)]
    pub cooldown: f32,
    /// Must pass for the goal to run.
    pub filters: Filter,
}
