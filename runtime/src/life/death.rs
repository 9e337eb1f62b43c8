//! Dying.

use crate::prelude::*;

/// How long a creature's body stays, during which the events of its death apply.
const DYING_TICKS: u32 = 20;

impl Live<'_> {
    pub(super) fn die(&mut self, id: EntityId, damage: Damage) {
        if !self[id].is(Status::ALIVE) {
            return;
        }
        let lingers = self[id].loadout.is_living();
        self[id].vitals_due = self.now().after(if lingers { DYING_TICKS } else { 1 });
        self[id].status.remove(Status::ALIVE);
        self.output(Output::Died { entity: id, damage });
        // Loot can depend on what the entity rides, so its components hear before it gets off.
        self.notify(id, &Notice::Died(damage));
        self.cut_ties(id);
    }
}

impl Entity {
    /// Whether what it decided in this tick is still to be done.
    pub(crate) fn can_act(&self, now: Tick) -> bool {
        let died_earlier = self.combat.hurt_at < now;
        self.is(Status::ALIVE) || died_earlier && !self.is(Status::REMOVED)
    }
}
