use crate::prelude::*;

/// Fires an event when an `angry` neighbour rouses the mob. The neighbour's foe is `other`.
#[derive(Debug, Json)]
#[json(component = "minecraft:on_friendly_anger", shorthand = "trigger")]
pub struct OnFriendlyAnger {
    /// The event, its receiver and its condition.
    #[json(flatten)]
    pub trigger: Trigger,
}
