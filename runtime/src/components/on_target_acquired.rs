use crate::prelude::*;

/// Fires an event when the mob gains a target.
#[derive(Debug, Json)]
#[json(component = "minecraft:on_target_acquired", unsimulated, shorthand = "trigger")]
pub struct OnTargetAcquired {
    /// The event, its receiver and its condition.
    #[json(flatten)]
    pub trigger: Trigger,
}
