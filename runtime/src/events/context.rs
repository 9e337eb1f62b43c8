//! What a compiled event can do.

use crate::prelude::*;

/// How deep `trigger` may nest. Deeper triggers are skipped, so that cycles end.
pub const MAX_TRIGGER_DEPTH: u32 = 64;
/// How many triggers one event may set off in all, so that cycles which branch end too.
pub const MAX_TRIGGERS_PER_EVENT: u32 = 4096;

/// Something that an event decided.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// Removes a group's kinds, whichever group supplied them.
    Remove(GroupId),
    /// Adds a group, restarting its kinds.
    Add(GroupId),
    /// Sets the property at this position in [`EntityDef::properties`].
    Set(u8, PropertyValue),
    /// Performs the action at this position in [`EntityDef::actions`].
    Act(u32),
    /// Has another entity perform that action.
    Delegate(u32, EntityId),
}

impl Change {
    /// The place of the action that it stands for, and who performs that when `me` applies it.
    pub(super) fn action(self, me: EntityId) -> Option<(usize, EntityId)> {
        match self {
            Self::Act(action) => Some((action as usize, me)),
            Self::Delegate(action, performer) => Some((action as usize, performer)),
            _ => None,
        }
    }
}

/// A change that waits for its entity's next tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Queued {
    /// Who changes.
    pub entity: EntityId,
    /// How.
    pub change: Change,
}

/// An event being decided. It sees the state from before the event, and can only queue changes.
pub struct EventCx<'a> {
    /// What filters and expressions see.
    pub view: FilterCx<'a>,
    receiver: EntityId,
    queue: &'a mut Vec<Queued>,
    depth: u32,
    triggers_left: u32,
    /// The variables of each entity whose expressions used them, to be stored when the event ends.
    pub(super) variables: Vec<(EntityId, Variables)>,
    /// Who has received which event, if that is being traced.
    pub(super) heard: Option<Vec<(EntityId, EventId)>>,
    /// Who has sent which block which event.
    pub(super) block_events: Vec<(EntityId, IVec3, EventId)>,
}

impl<'a> EventCx<'a> {
    /// A context in which `receiver` gets events, adding their changes to `queue`.
    #[inline]
    pub fn new(view: FilterCx<'a>, receiver: EntityId, queue: &'a mut Vec<Queued>) -> Self {
        Self {
            view,
            receiver,
            queue,
            depth: 0,
            triggers_left: MAX_TRIGGERS_PER_EVENT,
            variables: Vec::new(),
            heard: None,
            block_events: Vec::new(),
        }
    }

    /// Queues a change to the receiver.
    #[inline]
    pub fn queue_one(&mut self, change: Change) {
        self.queue.push(Queued { entity: self.receiver, change });
    }

    /// Queues changes to the receiver. It is not inlined, since packs call it in thousands of places.
    pub fn queue(&mut self, changes: &[Change]) {
        let entity = self.receiver;
        self.queue.extend(changes.iter().map(|&change| Queued { entity, change }));
    }

    /// Queues setting a property to an expression's result.
    pub fn set_result(&mut self, property: u8, expression: Molang) {
        let Some(receiver) = self.view.this else { return };
        let number = if let Molang::Stateful(_) = expression {
            let at =
                self.variables.iter().position(|it| it.0 == receiver.id).unwrap_or_else(|| {
                    self.variables.push((receiver.id, receiver.extra.variables.clone()));
                    self.variables.len() - 1
                });
            expression.run(&self.view, &mut self.variables[at].1)
        } else {
            expression.eval(&self.view)
        };
        let values = receiver.def().properties[usize::from(property)].values;
        // A string that is none of an enum's values leaves the property as it is.
        if number >= 0.0 || !matches!(values, PropertyType::Enum(_)) {
            self.queue_one(Change::Set(property, values.nearest(number)));
        }
    }

    /// Queues one of the receiver's actions for a subject to perform, if it is present.
    pub fn delegate(&mut self, action: u32, subject: Subject) {
        if let Some(performer) = self.view.subject(subject) {
            self.queue_one(Change::Delegate(action, performer.id));
        }
    }

    /// Draws a position in proportion to its weight; none if all weights are 0.
    #[inline]
    pub fn draw(&self, weights: &[u32]) -> Option<usize> {
        self.view.rng.pick_weighted(0..weights.len(), |&at| weights[at])
    }

    /// Runs a triggered event's handler, unless a limit on triggers has been reached.
    #[inline]
    pub fn nested(&mut self, event: EventId, handler: impl FnOnce(&mut Self)) {
        if self.depth < MAX_TRIGGER_DEPTH && self.triggers_left > 0 {
            self.triggers_left -= 1;
            self.depth += 1;
            if self.heard.is_some() {
                self.hear(event);
            }
            handler(self);
            self.depth -= 1;
        }
    }

    #[cold]
    fn hear(&mut self, event: EventId) {
        self.heard.iter_mut().for_each(|heard| heard.push((self.receiver, event)));
    }

    /// Sends an event to one of the subjects, if it is present. To another entity, the sender
    /// is `other`.
    pub fn trigger(&mut self, event: EventId, target: Subject) {
        let Some(receiver) = self.view.subject(target) else {
            return self.send_to_block(event, target);
        };
        let sender = (self.view, self.receiver);
        if receiver.id != self.receiver {
            (self.view, self.receiver) = (self.view.seen_by(receiver), receiver.id);
        }
        self.nested(event, |cx| (receiver.def().fire)(event, cx));
        (self.view, self.receiver) = sender;
    }

    fn send_to_block(&mut self, event: EventId, target: Subject) {
        let Some(at) = self.view.occasion.block.filter(|_| target == Subject::Block) else {
            return;
        };
        self.block_events.push((self.receiver, at, event));
        let scene = self.view.scene;
        if let Some(answer) = scene.registry.answer_of(scene.terrain.block(at), event) {
            self.trigger(answer, Subject::This);
        }
    }
}
