//! Bringing saved entities into a simulation.

use rustc_hash::FxHashMap;

use super::herd::ReadHerd;
use super::makeup::Makeups;
use super::pipeline::pipe;
use super::record::{Arrival, Outdated};
use super::{LoadReport, Save, SaveError};
use crate::prelude::*;
use crate::state::Loading;

/// What has come in so far.
#[derive(Default)]
struct Intake {
    arrived: Vec<(EntityId, EntityTypeId)>,
    outdated: Vec<(EntityId, Outdated)>,
    report: LoadReport,
}

impl Live<'_> {
    /// Adds the entities of a save, and gives their ids in order. If that fails, some may be in.
    pub(super) fn admit(
        &mut self,
        save: &Save<'_>,
        renumbered: &FxHashMap<EntityId, EntityId>,
    ) -> Result<(Vec<EntityId>, LoadReport), SaveError> {
        let expected = save.entities().count().min(self.config.max_entities);
        self.make_room(expected);
        let (registry, now, pool) = (self.registry, self.now(), self.pool.clone());
        let (mut loadouts, mut intake) = (std::mem::take(&mut self.loadouts), Intake::default());
        let makeups = Makeups::new(&mut loadouts);
        let cx = || Loading { now, renumbered: Some(renumbered), ..Loading::new(registry) };
        // Only this thread may ask the host for blocks, so it does that while the others read.
        let read = |herd: &_| ReadHerd::of(herd, &makeups, cx());
        let outcome: Result<(), SaveError> = pipe(pool.as_deref(), &save.herds, read, |herds| {
            for herd in herds {
                self.take_in(herd.ok_or(SaveError::Corrupted)?, &mut intake)?;
            }
            Ok(())
        });
        self.loadouts = loadouts;
        outcome?;

        let Intake { mut arrived, mut outdated, report } = intake;
        arrived.iter().for_each(|&(id, _)| self.mend_rides(id));
        arrived.sort_unstable_by_key(|it| it.0);
        for &(entity, kind) in &arrived {
            self.output(Output::Spawned { entity, kind, cause: SpawnCause::Loaded });
        }
        outdated.sort_unstable_by_key(|it| it.0);
        for (id, outdated) in outdated {
            if self.entity(id).is_some() {
                self.adapt(id, outdated);
            }
        }
        Ok((arrived.into_iter().map(|it| it.0).collect(), report))
    }

    fn take_in(&mut self, herd: ReadHerd, intake: &mut Intake) -> Result<(), SaveError> {
        if self.minds.len() + herd.arrivals.len() > self.config.max_entities {
            return Err(SaveError::TooManyEntities);
        }
        intake.report.extend(herd.report.notes);
        self.set_aside.extend(herd.set_aside);
        for Arrival { entity, mind, pending, scores, outdated } in herd.arrivals {
            let (id, kind) = (entity.id, entity.def().id);
            if self.entities.get(id).is_some() {
                return Err(SaveError::Corrupted);
            }
            self.reserve_id(id);
            self.scratch.any_stopped |= mind.stopped_at.is_some();
            self.insert(entity, mind);
            self.queue.extend(pending.into_iter().map(|change| Queued { entity: id, change }));
            self.scene.scores.restore(id, scores);
            intake.arrived.push((id, kind));
            intake.outdated.extend(outdated.map(|it| (id, it)));
        }
        Ok(())
    }

    /// Ends the rides that an entity shared with one that was set aside.
    fn mend_rides(&mut self, id: EntityId) {
        if self[id].extra.vehicle.is_some_and(|vehicle| !self.exists(vehicle)) {
            self[id].extra.vehicle = None;
            self[id].status.remove(Status::RIDING);
        }
        let is_aboard = |rider: &EntityId| {
            self.entities.get(*rider).is_some_and(|it| it.extra.vehicle == Some(id))
        };
        if !self[id].extra.riders.iter().all(is_aboard) {
            let riders = Vec::from_iter(self[id].extra.riders.iter().copied().filter(is_aboard));
            self[id].status.set(Status::HAS_RIDER, !riders.is_empty());
            self[id].extra.riders = riders;
        }
    }
}
