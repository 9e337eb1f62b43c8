use crate::prelude::*;

/// Fires an event when the mob loses its target.
#[derive(Debug, Json)]
#[json(component = "minecraft:on_target_escape", unsimulated, shorthand = "trigger")]
pub struct OnTargetEscape {
    /// The event, its receiver and its condition.
    #[json(flatten)]
    pub trigger: Trigger,
}
