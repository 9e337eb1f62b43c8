use crate::husbandry::rank;
use crate::prelude::*;

/// Lets an owner tell the mob to sit or stand.
#[derive(Debug, Json)]
#[json(component = "minecraft:sittable")]
pub struct Sittable {
    /// Fired on sitting down.
    pub sit_event: Trigger,
    /// Fired on getting up.
    pub stand_event: Trigger,
}

impl Component for Sittable {
    const INTERACTION_RANK: u8 = rank::LAST;

    fn interact(&'static self, live: &mut Live<'_>, me: EntityId, player: EntityId) -> bool {
        let obeys = live[me].extra.owner.is_none_or(|owner| owner == player);
        if obeys {
            self.sit(live, me, !live[me].is(Status::SITTING), Some(player));
        }
        obeys
    }

    fn notice(&'static self, live: &mut Live<'_>, me: EntityId, notice: &Notice<'_>) {
        if matches!(notice, Notice::Hurt(_)) && live[me].is(Status::SITTING) {
            self.sit(live, me, false, None);
        }
    }

    fn remove(&'static self, live: &mut Live<'_>, me: EntityId) {
        live[me].status.remove(Status::SITTING);
    }
}

impl Sittable {
    fn sit(&self, live: &mut Live<'_>, me: EntityId, sits: bool, player: Option<EntityId>) {
        live[me].status.set(Status::SITTING, sits);
        if sits {
            live.set_target(me, None);
        }
        live.trigger(
            me,
            if sits { &self.sit_event } else { &self.stand_event },
            &Occasion::with(player),
        );
    }
}
