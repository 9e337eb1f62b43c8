use super::IgnoreCannotBeAttacked;
use crate::prelude::*;

/// Only players, and mobs with `ignore_cannot_be_attacked`, can target or strike this entity.
#[derive(Debug, Json)]
#[json(component = "minecraft:cannot_be_attacked")]
pub struct CannotBeAttacked;

impl Live<'_> {
    /// Whether `cannot_be_attacked` lets one entity go for another.
    pub(crate) fn may_attack(&self, attacker: EntityId, victim: EntityId) -> bool {
        let is_excepted = |it: &IgnoreCannotBeAttacked| self.passes(attacker, it.filters, &Occasion::with(victim));
        attacker.is_player()
            || !self.entity(victim).is_some_and(Entity::has::<CannotBeAttacked>)
            || self.entity(attacker).and_then(Entity::get).is_some_and(is_excepted)
    }
}
