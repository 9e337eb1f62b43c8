use crate::prelude::*;

/// Fires an event when a player damages the entity.
#[derive(Debug, Json)]
#[json(component = "minecraft:on_hurt_by_player", unsimulated, shorthand = "trigger")]
pub struct OnHurtByPlayer {
    /// The event, its receiver and its condition.
    #[json(flatten)]
    pub trigger: Trigger,
}
