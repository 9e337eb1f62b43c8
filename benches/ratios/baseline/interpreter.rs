//! Walks the outlines of filters and events, as an engine without a compiler would at its best:
//! typed trees, interned ids, direct tables, no allocation, and the same functions at the leaves.

use mobkiln_runtime::baked::*;

/// Whether a filter passes.
pub fn passes(node: &FilterNode, cx: &FilterCx<'_>) -> bool {
    match node {
        FilterNode::Test { test, subject, operator, .. } => test.passes(cx, *subject, *operator),
        FilterNode::Present(subject) => cx.subject(*subject).is_some(),
        FilterNode::All(parts) => parts.iter().all(|part| passes(part, cx)),
        FilterNode::Any(parts) => parts.iter().any(|part| passes(part, cx)),
        FilterNode::NoneOf(parts) => !parts.iter().any(|part| passes(part, cx)),
    }
}

/// Every entity's events.
pub struct Interpreter(Vec<Events>);

/// One entity's events, by [`EventId`].
pub struct Events(Vec<Option<&'static EventNode>>);

impl Interpreter {
    pub fn new(registry: &Registry) -> Self {
        let ids = || (0..registry.events.by_id.len() as u32).map(EventId);
        let table = |def: &&EntityDef| Events(ids().map(|id| Some(&def.event(id)?.root)).collect());
        Self(registry.entities.iter().map(table).collect())
    }

    pub fn events_of(&self, def: &EntityDef) -> &Events {
        &self.0[def.id.index()]
    }
}

impl Events {
    pub fn fire(&self, event: EventId, cx: &mut EventCx<'_>) {
        if let Some(root) = self.0[event.index()] {
            self.step(root, cx);
        }
    }

    fn step(&self, node: &EventNode, cx: &mut EventCx<'_>) {
        if allows(node.filter, cx) {
            self.effects(node, cx);
        }
    }

    fn effects(&self, node: &EventNode, cx: &mut EventCx<'_>) {
        node.remove.iter().for_each(|&group| cx.queue_one(Change::Remove(group)));
        node.add.iter().for_each(|&group| cx.queue_one(Change::Add(group)));
        for &Assignment { property, ref value } in node.set {
            match value {
                Assigned::Value(value) => cx.queue_one(Change::Set(property, *value)),
                Assigned::Molang(molang) => cx.set_result(property, *molang),
            }
        }
        node.actions.iter().for_each(|&action| cx.queue_one(Change::Act(action)));
        node.delegated.iter().for_each(|&(subject, action)| cx.delegate(action, subject));
        if let Some(&Trigger { event: Some(event), target, filters }) = node.trigger
            && allows(filters, cx)
        {
            match target {
                Subject::This => cx.nested(event, |cx| self.fire(event, cx)),
                _ => cx.trigger(event, target),
            }
        }
        node.sequence.iter().for_each(|child| self.step(child, cx));
        if !node.randomize.is_empty() {
            self.randomize(node.randomize, cx);
        }
        if let Some(first) = node.first_valid.iter().find(|child| allows(child.filter, cx)) {
            self.effects(first, cx);
        }
    }

    fn randomize(&self, branches: &[EventNode], cx: &mut EventCx<'_>) {
        let weight = |branch: &EventNode| if allows(branch.filter, cx) { branch.weight } else { 0 };
        let weights: smallvec::SmallVec<[u32; 32]> = branches.iter().map(weight).collect();
        if let Some(drawn) = cx.draw(&weights) {
            self.effects(&branches[drawn], cx);
        }
    }
}

fn allows(filter: Filter, cx: &EventCx<'_>) -> bool {
    matches!(filter.outline(), FilterNode::All([])) || passes(filter.outline(), &cx.view)
}
