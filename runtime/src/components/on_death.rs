use crate::prelude::*;

/// Fires an event when the entity dies.
#[derive(Debug, Json)]
#[json(component = "minecraft:on_death", unsimulated, shorthand = "trigger")]
pub struct OnDeath {
    /// The event, its receiver and its condition.
    #[json(flatten)]
    pub trigger: Trigger,
}
