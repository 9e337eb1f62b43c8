//! Finds what changed, by keeping what clients were last told.
//!
//! It compares each entity's pose and status, but the rest only for one that `Live` has lent out to
//! be changed, that rides, or whose hints hold a filter or an expression.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use glam::IVec2;
use rustc_hash::FxHashMap;

use super::{Actor, ActorFlags, Change, Details, Pose, Update};
use crate::prelude::{Activity, Entity, EntityId, Scene, Simulation, Status, Vec3};

/// Follows one simulation on behalf of all clients. A host that makes none pays nothing.
///
/// Keep one for each simulation: [`ClientSync::collect`] uses up the marks that tell it which
/// entities to look at. It can go on with a simulation that was loaded from a save of the last.
#[derive(Debug, Default)]
pub struct ClientSync {
    /// In the order of the simulation's slots, so that a pass over both is a pass through memory.
    rows: Vec<Row>,
    row_of: FxHashMap<EntityId, usize>,
    by_column: BTreeSet<([i32; 2], EntityId)>,
    updates: Vec<Update>,
    /// Only worked out if the host asks by chunk.
    filed_updates: OnceLock<FxHashMap<(IVec2, Side), Vec<usize>>>,
}

#[derive(Debug)]
struct Row {
    id: EntityId,
    status: Status,
    activity: Activity,
    column: IVec2,
    /// Where its last update was put; another's may be there by now.
    update: usize,
    depends_on_others: bool,
    /// None while clients do not know of it.
    actor: Option<Actor>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Side {
    Inside,
    Left,
}

impl ClientSync {
    /// One that knows of no entity yet, so that the first [`ClientSync::collect`] finds all of them new.
    pub fn new() -> Self {
        Self::default()
    }

    /// Replaces the updates with what has changed since the last call, and brings the snapshots up
    /// to date. Call it after each tick, or less often.
    pub fn collect(&mut self, sim: &mut Simulation) {
        self.updates.clear();
        self.filed_updates.take();
        let count = sim.entities.all().len();
        for slot in 0..count {
            let is_touched =
                !std::mem::replace(&mut sim.scene.entities.all_mut()[slot].is_synced, true);
            let entity = &sim.entities.all()[slot];
            if self.rows.get(slot).is_none_or(|row| row.id != entity.id) {
                self.line_up(slot, entity.id);
            }
            self.examine(slot, sim, entity, is_touched);
        }
        for slot in count..self.rows.len() {
            self.forget(slot);
            self.row_of.remove(&self.rows[slot].id);
        }
        self.rows.truncate(count);
    }

    /// An update for each entity that appeared, changed or went, in no particular order.
    pub fn updates(&self) -> &[Update] {
        &self.updates
    }

    /// The update of an entity that is still here, if it is new or has changed.
    pub fn update_of(&self, id: EntityId) -> Option<&Update> {
        let row = &self.rows[*self.row_of.get(&id)?];
        self.updates.get(row.update).filter(|update| update.entity == id && update.is_in.is_some())
    }

    /// The updates of the entities that are in a chunk now.
    pub fn updates_in(&self, column: IVec2) -> impl Iterator<Item = &Update> {
        self.filed(column, Side::Inside)
    }

    /// The updates of the entities that were in a chunk, and have left it or are gone.
    pub fn departures_from(&self, column: IVec2) -> impl Iterator<Item = &Update> {
        self.filed(column, Side::Left)
    }

    /// An entity's snapshot, as of the last [`ClientSync::collect`].
    pub fn actor(&self, id: EntityId) -> Option<&Actor> {
        self.rows[*self.row_of.get(&id)?].actor.as_ref()
    }

    /// Every snapshot, in no particular order.
    pub fn actors(&self) -> impl Iterator<Item = &Actor> {
        self.rows.iter().filter_map(|row| row.actor.as_ref())
    }

    /// The snapshots of a chunk's entities, by id, for a player who comes to see it.
    pub fn actors_in(&self, column: IVec2) -> impl Iterator<Item = &Actor> {
        let (first, column) = (EntityId(std::num::NonZeroU64::MIN), column.to_array());
        let members =
            self.by_column.range((column, first)..).take_while(move |member| member.0 == column);
        members.filter_map(|member| self.actor(member.1))
    }

    fn filed(&self, column: IVec2, side: Side) -> impl Iterator<Item = &Update> {
        let filed = self.filed_updates.get_or_init(|| {
            let mut filed = FxHashMap::<_, Vec<_>>::default();
            for (at, &Update { was_in, is_in, .. }) in self.updates.iter().enumerate() {
                let left = was_in.filter(|_| was_in != is_in).map(|column| (column, Side::Left));
                for key in is_in.map(|column| (column, Side::Inside)).into_iter().chain(left) {
                    filed.entry(key).or_default().push(at);
                }
            }
            filed
        });
        filed.get(&(column, side)).into_iter().flatten().map(|&at| &self.updates[at])
    }

    /// Moves an entity's row, which may be a new one, to its slot.
    #[cold]
    fn line_up(&mut self, slot: usize, id: EntityId) {
        let from = self.row_of.get(&id).copied().unwrap_or_else(|| {
            let (status, activity, column) = (Status::empty(), Activity::empty(), IVec2::ZERO);
            self.rows.push(Row {
                id,
                status,
                activity,
                column,
                update: 0,
                depends_on_others: false,
                actor: None,
            });
            self.rows.len() - 1
        });
        self.rows.swap(slot, from);
        self.row_of.extend([slot, from].map(|at| (self.rows[at].id, at)));
    }

    #[inline]
    fn examine(&mut self, slot: usize, scene: &Scene, entity: &Entity, is_touched: bool) {
        if entity.is(Status::REMOVED) {
            return self.forget(slot);
        }
        let row = &mut self.rows[slot];
        let Some(actor) =
            row.actor.as_mut().filter(|actor| !is_touched || actor.kind == entity.def().id)
        else {
            return self.introduce(slot, scene, entity);
        };
        let has_started_or_stopped = entity.body.is_moving() != (actor.pose.velocity != Vec3::ZERO);
        let has_new_flags = is_touched
            || has_started_or_stopped
            || (row.status, row.activity) != (entity.status, entity.activity);
        let pose = Pose::of(entity);
        let has_moved = pose != actor.pose;
        if !(has_moved || has_new_flags || row.depends_on_others) {
            return;
        }
        let mut changes = Vec::new();
        if has_new_flags {
            let flags = ActorFlags::of(entity);
            changes.extend((flags != actor.flags).then_some(Change::Flags(flags)));
            (actor.flags, row.status, row.activity) = (flags, entity.status, entity.activity);
        }
        if is_touched || row.depends_on_others {
            let details = Details::of(scene, entity);
            actor.details.compare(&details, &mut changes);
            (*actor.details, row.depends_on_others) = (details, Details::depend_on_others(entity));
        }
        if !has_moved && changes.is_empty() {
            return;
        }
        let (was_in, is_in) = (row.column, pose.column());
        if was_in != is_in {
            self.by_column.remove(&(was_in.to_array(), row.id));
            self.by_column.insert((is_in.to_array(), row.id));
        }
        (actor.pose, row.column, row.update) = (pose, is_in, self.updates.len());
        let pose = has_moved.then_some(pose);
        self.updates.push(Update {
            entity: row.id,
            was_in: Some(was_in),
            is_in: Some(is_in),
            pose,
            changes,
        });
    }

    #[cold]
    fn introduce(&mut self, slot: usize, scene: &Scene, entity: &Entity) {
        // An entity of another type may have had this id.
        self.forget(slot);
        let (actor, Entity { id, status, activity, .. }) = (Actor::of(scene, entity), entity);
        let (column, update) = (actor.pose.column(), self.updates.len());
        let depends_on_others = Details::depend_on_others(entity);
        self.rows[slot] = Row {
            id: *id,
            status: *status,
            activity: *activity,
            column,
            update,
            depends_on_others,
            actor: Some(actor),
        };
        self.by_column.insert((column.to_array(), *id));
        self.updates.push(Update {
            entity: *id,
            was_in: None,
            is_in: Some(column),
            pose: None,
            changes: Vec::new(),
        });
    }

    #[cold]
    fn forget(&mut self, slot: usize) {
        let Row { id, column, actor, .. } = &mut self.rows[slot];
        if actor.take().is_some() {
            self.by_column.remove(&(column.to_array(), *id));
            self.updates.push(Update {
                entity: *id,
                was_in: Some(*column),
                is_in: None,
                pose: None,
                changes: Vec::new(),
            });
        }
    }
}
