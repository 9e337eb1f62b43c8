//! Entities in columns that the host has not loaded. No time passes for them.

use super::makeup::{Makeups, SavedMakeup};
use super::record;
use super::shared::{self, Shared};
use crate::prelude::*;
use crate::state::{Loading, Saving, Tag};

impl Simulation {
    /// Whether an entity is waiting for the host to load the column that it stands in.
    pub fn is_stopped(&self, id: EntityId) -> bool {
        self.entities.slot(id).is_some_and(|slot| self.minds[slot].stopped_at.is_some())
    }

    /// Stops and resumes entities, at the start of a tick and after the terrain's refresh.
    pub(crate) fn stop_unloaded(&mut self) {
        if !std::mem::take(&mut self.scratch.any_stopped) && !self.terrain.is_waiting() {
            return;
        }
        let last_tick = Tick(self.now().0 - 1);
        for slot in 0..self.minds.len() {
            let entity = &self.entities.all()[slot];
            if !entity.is(Status::PLAYER) && !self.terrain.is_loaded(entity.block_position()) {
                self.minds[slot].stopped_at.get_or_insert(last_tick);
                self.scratch.any_stopped = true;
            } else if let Some(stopped_at) = self.minds[slot].stopped_at.take() {
                self.postpone(slot, stopped_at, last_tick);
            }
        }
    }

    /// Moves all of an entity's deadlines, by saving it on one clock and loading it on another.
    fn postpone(&mut self, slot: usize, from: Tick, to: Tick) {
        let (registry, entity) = (self.registry, &self.scene.entities.all()[slot]);
        let cx = &Saving { now: from, ..Saving::new(registry) };
        let shared = shared::write(entity, &SavedMakeup::of(entity, registry), cx);
        let own = Tag::Compound(record::write(entity, &self.minds[slot], &[], cx));
        let cx = &mut Loading { now: to, ..Loading::new(registry) };
        let shared = Shared::read(&shared, &Makeups::new(&mut self.loadouts), cx);
        let Ok(mut moved) = shared.and_then(|it| record::read(&own, &it, cx)) else { return };
        let entity = &mut self.scene.entities.all_mut()[slot];
        // Blows are dated by the simulation's clock, since they can land while it is stopped.
        moved.entity.combat = entity.combat.clone();
        if moved.outdated.is_some() {
            moved.entity.properties = std::mem::take(&mut entity.properties);
            moved.entity.extra.kept = entity.extra.kept.take();
        }
        (*entity, self.minds[slot]) = (moved.entity, moved.mind);
    }
}
