//! Applying the changes that events queued.

use smallvec::SmallVec;

use crate::entity::{GroupStep, Transition};
use crate::prelude::*;

impl Live<'_> {
    /// Applies every queued change, entity by entity. Events that this sends wait for the next tick.
    pub(crate) fn apply_queue(&mut self) {
        let mut due = std::mem::take(&mut self.scratch.due);
        due.extend(self.queue.drain(..).enumerate());
        due.sort_unstable_by_key(|&(order, queued)| (queued.entity, order));
        for changes in due.chunk_by(|a, b| a.1.entity == b.1.entity) {
            self.apply_changes(
                changes[0].1.entity,
                changes.iter().map(|(_, queued)| queued.change),
            );
        }
        due.clear();
        self.scratch.due = due;
    }

    /// Applies at once what was queued for `me` from position `start` of the queue on.
    pub(crate) fn apply_queued_since(&mut self, me: EntityId, start: usize) {
        let own = self.queue.extract_if(start.., |queued| queued.entity == me);
        let own: SmallVec<[Change; 16]> = own.map(|queued| queued.change).collect();
        self.apply_changes(me, own.iter().copied());
    }

    /// Applies changes at once: properties, then groups in order, then actions.
    pub(crate) fn apply_changes(
        &mut self,
        me: EntityId,
        changes: impl Iterator<Item = Change> + Clone,
    ) {
        if !self.exists(me) {
            return;
        }
        if self.is_traced {
            self.trace_changes(me, changes.clone());
        }
        let mut steps = SmallVec::new();
        for change in changes.clone() {
            match change {
                Change::Remove(group) => steps.push(GroupStep::Remove(group)),
                Change::Add(group) => steps.push(GroupStep::Add(group)),
                Change::Set(at, value) => self[me].properties[usize::from(at)].1 = value,
                Change::Act(_) | Change::Delegate(..) => {}
            }
        }
        if !steps.is_empty() {
            let from = self[me].loadout.clone();
            let transition = self.loadouts.transition(from, steps);
            self.change_loadout(me, &transition);
        }
        for change in changes {
            let Some((action, performer)) = change.action(me) else { continue };
            let action = &self[me].def().actions[action];
            if matches!(action, Action::Command(_)) && self.scratch.commands.is_running() {
                // What a pack's command summons runs its own commands a tick later, so none nest.
                self.queue.push(Queued { entity: me, change });
            } else if self.exists(me) && self.exists(performer) {
                self.perform(performer, action);
            }
        }
    }

    /// Moves an entity to another loadout, stopping the kinds that go and starting those that come.
    pub(crate) fn change_loadout(&mut self, me: EntityId, transition: &Transition) {
        self.think_now(me, |schedule, cx| {
            schedule.stop_goals(cx, |kind| transition.disturbs(kind))
        });
        let before = std::mem::replace(&mut self[me].loadout, transition.to.clone());
        self.refresh(me);
        self.mind_mut(me).schedule.rearrange(&before, transition);
        for config in &transition.started {
            config.init(self, me);
        }
        for config in &transition.removed {
            config.remove(self, me);
        }
        for config in transition.started.iter().filter(|config| transition.to.has(config.kind())) {
            if let Some(state) = config.start(self, me) {
                self.mind_mut(me).schedule.keep(state);
            }
        }
        self.run_deferred();
    }
}
