use crate::prelude::*;

/// Fires an event when the entity catches fire.
#[derive(Debug, Json)]
#[json(component = "minecraft:on_ignite", unsimulated, shorthand = "trigger")]
pub struct OnIgnite {
    /// The event, its receiver and its condition.
    #[json(flatten)]
    pub trigger: Trigger,
}
