use super::IgnoreCannotBeAttacked;
use crate::prelude::*;

/// Only players, and mobs with `ignore_cannot_be_attacked`, can target or strike this entity.
#[derive(Debug, Json)]
#[json(component = "minecraft:cannot_be_attacked")]
pub struct CannotBeAttacked;

impl CannotBeAttacked {
    /// Whether it keeps `this` from going for `other`.
    #[inline]
    pub(crate) fn bars(view: &FilterCx<'_>) -> bool {
        let is_excepted = |attacker: &Entity| {
            attacker.is(Status::PLAYER)
                || attacker
                    .get::<IgnoreCannotBeAttacked>()
                    .is_some_and(|it| it.filters.passes(view))
        };
        view.other.is_some_and(Entity::has::<Self>) && !view.this.is_some_and(is_excepted)
    }
}

impl Live<'_> {
    pub(crate) fn may_attack(&self, attacker: EntityId, victim: EntityId) -> bool {
        self.exists(attacker)
            && !CannotBeAttacked::bars(&self.view(attacker, &Occasion::with(victim)))
    }
}
