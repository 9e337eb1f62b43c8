//! An event's steps, and the groups and events that they lead to.

use mobkiln_runtime::baked::{Assigned, EventDef, EventNode};
use mobkiln_runtime::entity::GroupId;
use mobkiln_runtime::fields::Subject;
use mobkiln_runtime::{EntityDef, EventId, Registry};

use super::{Event, Links};
use crate::cli::report::percent;

/// The event, those that it triggers on the same entity, and the groups that any of them adds.
pub(super) fn reach(def: &EntityDef, first: EventId) -> (Vec<&'static EventDef>, Vec<GroupId>) {
    let (mut events, mut groups) = (Vec::from_iter(def.event(first)), Vec::new());
    let mut nodes: Vec<&EventNode> = events.iter().map(|event| &event.root).collect();
    while let Some(node) = nodes.pop() {
        groups.extend(node.add);
        nodes.extend([node.sequence, node.randomize, node.first_valid].into_iter().flatten().rev());
        let own = node.trigger.filter(|trigger| trigger.target == Subject::This);
        let next = own.and_then(|trigger| def.event(trigger.event?));
        if let Some(next) = next.filter(|next| events.iter().all(|seen| seen.id != next.id)) {
            events.push(next);
            nodes.push(&next.root);
        }
    }
    groups.sort_unstable();
    groups.dedup();
    (events, groups)
}

pub(super) fn event(registry: &Registry, def: &EntityDef, event: &EventDef) -> Event {
    let mut outline = Outline { registry, def, steps: Vec::new(), links: Links::default() };
    outline.node(&event.root, 0);
    Event {
        name: registry.events.name(event.id.0),
        line: event.root.line,
        steps: outline.steps,
        links: outline.links,
    }
}

struct Outline<'a> {
    registry: &'a Registry,
    def: &'a EntityDef,
    steps: Vec<String>,
    links: Links,
}

impl Outline<'_> {
    fn step(&mut self, depth: usize, text: impl std::fmt::Display) {
        self.steps.push(format!("{}{text}", "  ".repeat(depth)));
    }

    fn node(&mut self, node: &EventNode, mut depth: usize) {
        let Self { registry, def, .. } = *self;
        if !node.filter.is_always() {
            self.step(depth, format_args!("if {}:", node.filter));
            depth += 1;
        }
        let first_step = self.steps.len();
        self.links.adds.extend(node.add.iter().map(|&id| def.group(id).name));
        self.links.removes.extend(node.remove.iter().map(|&id| def.group(id).name));
        for (verb, groups) in [("remove", node.remove), ("add", node.add)] {
            let names: Vec<_> = groups.iter().map(|&id| def.group(id).name).collect();
            if !names.is_empty() {
                self.step(depth, format_args!("{verb} {}", names.join(", ")));
            }
        }
        for assignment in node.set {
            let name =
                registry.properties.name(def.properties[usize::from(assignment.property)].id.0);
            let value = match assignment.value {
                Assigned::Value(value) => value.text(registry),
                Assigned::Molang(expression) => expression.to_string(),
            };
            self.step(depth, format_args!("set {name} to {value}"));
        }
        for &action in node.actions {
            self.step(depth, &def.actions[action as usize]);
        }
        if let Some((trigger, event)) = node.trigger.and_then(|it| Some((it, it.event?))) {
            let receiver = match trigger.target {
                Subject::This => {
                    self.links.triggers.insert(registry.events.name(event.0));
                    String::new()
                }
                other => format!(" on {other:?}").to_lowercase(),
            };
            self.step(depth, format_args!("trigger {}{receiver}", registry.events.name(event.0)));
        }
        node.sequence.iter().for_each(|child| self.node(child, depth));
        let total: f64 = node.randomize.iter().map(|child| f64::from(child.weight)).sum();
        let odds = |child: &EventNode| percent(f64::from(child.weight) / total.max(1.0));
        self.branches("one of:", node.randomize, depth, |_, child| odds(child));
        self.branches("the first that passes:", node.first_valid, depth, |at, _| {
            (at + 1).to_string()
        });
        if self.steps.len() == first_step {
            self.step(depth, "nothing");
        }
    }

    fn branches(
        &mut self,
        title: &str,
        nodes: &[EventNode],
        depth: usize,
        label: impl Fn(usize, &EventNode) -> String,
    ) {
        if !nodes.is_empty() {
            self.step(depth, title);
        }
        for (at, child) in nodes.iter().enumerate() {
            self.step(depth + 1, format_args!("{}:", label(at, child)));
            self.node(child, depth + 2);
        }
    }
}
