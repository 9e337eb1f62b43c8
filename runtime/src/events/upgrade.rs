//! `entity_version`: handlers that run once on an entity that was saved at a lower version.

use crate::prelude::*;

/// An entity type's upgrade handlers. They are written like events, but kept apart from them.
#[derive(Debug)]
pub struct Upgrades {
    /// The handler that leads to each version, from 1.
    pub steps: &'static [EventId],
    /// The handlers, in the file's order.
    pub events: &'static [EventDef],
    /// As [`EntityDef::actions`].
    pub actions: &'static [Action],
    /// Runs a handler.
    pub fire: fn(EventId, &mut EventCx<'_>),
}

impl Live<'_> {
    /// Runs the steps after `version`, each of which sees what the one before did.
    pub(crate) fn upgrade(&mut self, me: EntityId, version: u32) {
        let Some(upgrades) = self[me].def().upgrades else { return };
        for &step in upgrades.steps.iter().skip(version as usize) {
            let mut queued = Vec::new();
            let mut cx = EventCx::new(self.view(me, &Occasion::ALONE), me, &mut queued);
            (upgrades.fire)(step, &mut cx);
            for (id, variables) in cx.variables {
                self.store_variables(id, variables);
            }
            let changes = queued.iter().filter(|it| it.entity == me).map(|it| it.change);
            self.apply_changes(me, changes.clone().filter(|it| it.action(me).is_none()));
            for change in changes {
                let Some((action, performer)) = change.action(me) else { continue };
                if let Some(action) =
                    upgrades.actions.get(action).filter(|_| self.exists(performer))
                {
                    self.perform(performer, action);
                }
            }
        }
    }
}
