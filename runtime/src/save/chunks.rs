//! Taking entities out of a simulation, and putting them into this or another.

use std::num::NonZeroU64;

use glam::IVec2;
use rustc_hash::FxHashMap;

use super::file::seal;
use super::herd::Herd;
use super::{LoadReport, Save, SaveError, SavedHerd, record};
use crate::prelude::*;
use crate::state::{Compound, Loading, Saving, Tag};
use crate::world::column_of;

/// An id is a [`Config::shard`] above this many bits of a count.
const COUNT_BITS: u32 = 44;
const COUNT_MASK: u64 = (1 << COUNT_BITS) - 1;

impl Simulation {
    pub(crate) fn new_id(&mut self) -> EntityId {
        self.ids_used = self.ids_used.wrapping_add(1);
        let id = u64::from(self.config.shard) << COUNT_BITS | self.ids_used & COUNT_MASK;
        EntityId(NonZeroU64::new(id).unwrap_or(NonZeroU64::MIN))
    }

    /// Makes sure that `id` is not given to a new entity.
    pub(super) fn reserve_id(&mut self, id: EntityId) {
        if id.0.get() >> COUNT_BITS == u64::from(self.config.shard) {
            self.ids_used = self.ids_used.max(id.0.get() & COUNT_MASK);
        }
    }

    /// The entity at the bottom of a stack of riders.
    fn lowest_vehicle<'a>(&'a self, entity: &'a Entity) -> &'a Entity {
        let stack = std::iter::successors(Some(entity), |it| self.vehicle_of(it));
        stack.take(self.minds.len()).last().unwrap_or(entity)
    }

    /// Each of `ids` with all that it rides and carries, unless a player is among those.
    fn with_riders(&self, ids: &[EntityId]) -> Vec<EntityId> {
        let mut all = Vec::new();
        for entity in ids.iter().filter_map(|&id| self.entity(id)) {
            let (mut stack, mut next) = (vec![self.lowest_vehicle(entity).id], 0);
            while let Some(vehicle) = stack.get(next).and_then(|&id| self.entities.get(id)) {
                let riders = Vec::from_iter(
                    vehicle
                        .extra
                        .riders
                        .iter()
                        .filter(|it| self.entity(**it).is_some() && !stack.contains(it)),
                );
                stack.extend(riders);
                next += 1;
            }
            if !stack.iter().any(|id| id.is_player()) {
                all.append(&mut stack);
            }
        }
        all.sort_unstable();
        all.dedup();
        all
    }
}

impl Live<'_> {
    /// Takes out the entities that stand in a column of 16 × 16 blocks, as [`Live::take_out`] does.
    /// Riders go with the column of their vehicle. Gives none if it holds nothing to take.
    pub fn take_out_column(&mut self, column: IVec2) -> Option<Vec<u8>> {
        let middle =
            DVec3::new(f64::from(column.x) * 16.0 + 8.0, 0.0, f64::from(column.y) * 16.0 + 8.0);
        let is_inside = |position: DVec3| column_of(block_of(position)) == column;
        let mut ids = Vec::new();
        self.entities.visit_near::<()>(middle, 8.0, Class::ANY, |it| {
            ids.extend(
                (is_inside(it.position()) && self.vehicle_of(it).is_none()).then_some(it.id),
            );
            std::ops::ControlFlow::Continue(())
        });
        let cx = &mut Loading::new(self.registry);
        let mut set_aside = Vec::new();
        self.set_aside.retain_mut(|herd| {
            let leaves = |member: &mut Tag| member.field("Pos", cx).is_ok_and(is_inside);
            let members = Vec::from_iter(herd.members.extract_if(.., leaves));
            if !members.is_empty() {
                set_aside.push(SavedHerd { shared: herd.shared.clone(), members }.write());
            }
            !herd.members.is_empty()
        });
        self.pack_up(&ids, set_aside, Removal::ByHost)
    }

    /// Removes entities, with their vehicles and riders, and gives them as a save for
    /// [`Live::put_back`]. No time passes for them until then. Players stay, and so does whatever
    /// rides with one. Gives none if nothing was taken.
    pub fn take_out(&mut self, ids: &[EntityId]) -> Option<Vec<u8>> {
        self.pack_up(ids, Vec::new(), Removal::ByHost)
    }

    /// Takes entities out, and gives them as a save that also has these encoded `herds`.
    pub(crate) fn pack_up(
        &mut self,
        ids: &[EntityId],
        mut herds: Vec<Vec<u8>>,
        why: Removal,
    ) -> Option<Vec<u8>> {
        let mut ids = self.with_riders(ids);
        let is_transient = |id: &mut EntityId| self[*id].has::<crate::components::Transient>();
        for id in Vec::from_iter(ids.extract_if(.., is_transient)) {
            self.remove(id, Removal::Despawned);
        }
        let is_taken = |queued: &mut Queued| ids.binary_search(&queued.entity).is_ok();
        let queue = Vec::from_iter(self.queue.extract_if(.., is_taken));
        let (all, cx) =
            (self.entities.all(), &Saving { now: self.now(), ..Saving::new(self.registry) });
        let record = |slot: usize| {
            let id = all[slot].id;
            let pending = Vec::from_iter(queue.iter().copied().filter(|it| it.entity == id));
            let mut record = record::write(&all[slot], &self.minds[slot], &pending, cx);
            record.put("Scores", &self.scores.of_entity(id), cx);
            record
        };
        let taken = Herd::gather(all, ids.iter().map(|&id| self.slot(id)), cx);
        herds.extend(taken.iter().map(|herd| herd.write(all, record, cx)));
        for id in ids {
            // Not `remove`, which would stop its goals, unseat its riders and drop its lead.
            self[id].status = Status::REMOVED;
            self.reindex(id);
            self.scratch.removed.push(id);
            self.output(Output::Removed { entity: id, why });
        }
        self.sweep();
        (!herds.is_empty()).then(|| seal(Compound::default(), herds))
    }

    /// Adds entities that were taken out of this or any other simulation, and gives their ids. Each
    /// keeps its own, unless an entity here has it. Nothing changes if this fails.
    pub fn put_back(&mut self, bytes: &[u8]) -> Result<(Vec<EntityId>, LoadReport), SaveError> {
        let save = Save::open(bytes)?;
        if !save.head.is_blank() {
            return Err(SaveError::OtherContents("entities that were taken out"));
        }
        self.sweep();
        if self.minds.len() + save.entities().count() > self.config.max_entities {
            return Err(SaveError::TooManyEntities);
        }
        let mut ids = distinct_ids(&save, self.registry).ok_or(SaveError::Corrupted)?;
        ids.iter().for_each(|&id| self.reserve_id(id));
        ids.retain(|&id| self.entities.get(id).is_some());
        let renumbered: FxHashMap<_, _> =
            ids.into_iter().map(|taken| (taken, self.new_id())).collect();
        let (ids, report) = self.admit(&save, &renumbered)?;
        ids.iter().for_each(|&id| self.report_loaded(id));
        Ok((ids, LoadReport { renumbered: renumbered.into_iter().collect(), ..report }))
    }
}

/// The ids in a save, in order; none if it has one twice, or a document that is not NBT.
fn distinct_ids(save: &Save<'_>, registry: &'static Registry) -> Option<Vec<EntityId>> {
    let (mut ids, cx) = (Vec::new(), &mut Loading::new(registry));
    for herd in &save.herds {
        let members = SavedHerd::parse(herd)?.members;
        ids.extend(members.iter().filter_map(|it| it.field::<EntityId>("UniqueID", cx).ok()));
    }
    ids.sort_unstable();
    ids.is_sorted_by(|a, b| a < b).then_some(ids)
}
