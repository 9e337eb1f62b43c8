use crate::prelude::*;

/// Fires an event when a neighbour of the same type spreads its anger.
#[derive(Debug, Json)]
#[json(component = "minecraft:on_friendly_anger", unsimulated, shorthand = "trigger")]
pub struct OnFriendlyAnger {
    /// The event, its receiver and its condition.
    #[json(flatten)]
    pub trigger: Trigger,
}
