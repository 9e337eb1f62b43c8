//! Names of events and families, held against those that the stack declares.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{bare, kinds};
use crate::Code;
use crate::context::Cx;
use crate::json::Node;
use crate::schema::{Record, last_segment};
use crate::stack::Definition;

/// Families that the game gives to entities without a file.
const HARD_CODED_FAMILIES: &[&str] = &["agent", "inanimate", "lightning", "mob", "player"];

/// What the stack's entities declare.
#[derive(Default)]
pub(crate) struct Declared<'a> {
    events: FxHashSet<&'a str>,
    events_by_entity: FxHashMap<String, FxHashSet<&'a str>>,
    families: FxHashSet<String>,
}

impl<'a> Declared<'a> {
    pub fn by(entities: &[Definition<'a>]) -> Self {
        let mut declared = Self::default();
        declared.families.extend(HARD_CODED_FAMILIES.iter().map(|&it| it.to_owned()));
        for Definition { id, body, .. } in entities {
            let events = body.peek("events").into_iter().flat_map(Node::children);
            let events: FxHashSet<_> = events.map(Node::key).collect();
            declared.events.extend(&events);
            declared.events_by_entity.insert(id.clone(), events);
            let lists = kinds(*body).filter(|kind| bare(kind.key()) == "type_family");
            let families = lists.flat_map(|it| it.peek("family").unwrap_or(it).list());
            declared.families.extend(families.filter_map(Node::as_str).map(str::to_lowercase));
        }
        declared
    }

    /// Whether some entity has this event.
    pub fn has_event(&self, name: &str) -> bool {
        self.events.contains(name)
    }

    /// The events that some entity has.
    pub fn event_names(&self) -> impl Iterator<Item = &str> {
        self.events.iter().copied()
    }
}

impl Cx<'_> {
    /// Warns if no entity at all has the `event` that `trigger` sends.
    pub fn check_event(&self, trigger: Node<'_>, event: Node<'_>) {
        let is_for_block = trigger.peek("target").and_then(Node::as_str) == Some("block");
        let name = checkable(event).filter(|name| !self.declared.events.contains(name));
        if let Some(name) = name.filter(|_| !is_for_block) {
            let known = self.declared.events.iter().copied();
            event.unknown_unless_vanilla(Code::UnknownEvent, "event", name, known);
        }
    }

    /// Warns if `object`, a `record`, sends an `event` that its receiver lacks.
    pub fn check_event_in(&self, record: &Record, object: Node<'_>, event: Node<'_>) {
        let Some(name) = checkable(event).filter(|name| !self.entity.events.contains(name)) else {
            return;
        };
        let is_own = match last_segment(&record.path) {
            "Trigger" => is_for_self(object) && !event.path().split('/').any(is_about_offspring),
            name => matches!(name, "BrokenBlock" | "Rideable" | "Subsensor" | "WatchedSlot"),
        };
        if is_own && !self.entity.id.is_empty() {
            event.unknown(Code::UnknownEvent, "event", name, self.entity.events.iter().copied());
        } else {
            self.check_event(object, event);
        }
    }

    /// Warns at `at` if `entity` exists and lacks `event`.
    pub fn check_event_of(&self, entity: &str, event: &str, at: Node<'_>) {
        let Some(events) = self.declared.events_by_entity.get(entity) else { return };
        if !is_optional(event)
            && !events.contains(event)
            && !at.is_lost(Code::UnknownEntity, entity)
        {
            at.unknown(Code::UnknownEvent, "event", event, events.iter().copied());
        }
    }

    /// Warns if a test is for a family that no entity has.
    pub fn check_family(&self, node: Node<'_>) {
        let Some(name) = node.as_str().map(str::to_lowercase) else { return };
        if !self.declared.families.contains(&name) {
            let known = self.declared.families.iter().map(String::as_str);
            node.unknown_unless_vanilla(Code::UnknownFamily, "family", &name, known);
        }
    }
}

/// Whether the triggers under this key go to a new entity.
fn is_about_offspring(key: &str) -> bool {
    matches!(key, "on_spawn" | "breeds_with" | "breedsWith")
}

fn checkable(node: Node<'_>) -> Option<&str> {
    node.as_str().filter(|name| !is_optional(name))
}

/// The engine's own events, and no event at all, need no definition.
fn is_optional(event: &str) -> bool {
    event.is_empty() || mobkiln_facts::EventId::FIXED.contains(&event)
}

pub(super) fn is_for_self(trigger: Node<'_>) -> bool {
    trigger.peek("target").is_none_or(|it| it.as_str() == Some("self") || it.as_f64() == Some(0.0))
}
