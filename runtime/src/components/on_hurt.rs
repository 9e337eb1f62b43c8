use crate::prelude::*;

/// Fires an event when the entity takes damage.
#[derive(Debug, Json)]
#[json(component = "minecraft:on_hurt", unsimulated, shorthand = "trigger")]
pub struct OnHurt {
    /// The event, its receiver and its condition.
    #[json(flatten)]
    pub trigger: Trigger,
}
