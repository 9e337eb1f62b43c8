//! `mobkiln show`

mod animations;
mod events;
mod text;

use std::collections::BTreeSet;

use mobkiln_runtime::entity::{GroupDef, PropertyDef, PropertyType};
use mobkiln_runtime::kinds::{KindId, Support};
use mobkiln_runtime::{EventId, Registry};
use serde::Serialize;

use self::events::{event, reach};
use self::text::print;
use super::{Context, Failure};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The entity, such as `zombie`.
    entity: String,
    /// Shows only this event, and the groups that it adds.
    #[arg(long)]
    event: Option<String>,
}

#[derive(Serialize)]
struct Entity {
    entity: &'static str,
    source: String,
    patches: Vec<Patch>,
    traits: Vec<Trait>,
    properties: Vec<Property>,
    #[serde(flatten)]
    base: Kinds,
    groups: Vec<Group>,
    events: Vec<Event>,
    animations: Vec<animations::Animation>,
}

#[derive(Serialize)]
struct Patch {
    path: &'static str,
    value: &'static str,
    source: String,
    line: u32,
}

/// A trait that it can come by, or an expression of one of its genes.
#[derive(Serialize)]
struct Trait {
    id: &'static str,
    cost: i32,
    source: String,
}

#[derive(Serialize)]
struct Property {
    name: &'static str,
    values: String,
    line: u32,
}

#[derive(Default, Serialize)]
struct Kinds {
    components: Vec<Use>,
    goals: Vec<Use>,
}

#[derive(Serialize)]
struct Use {
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    priority: Option<i32>,
    settings: &'static str,
    simulated: bool,
    line: u32,
    /// The events that it names.
    events: Vec<&'static str>,
}

#[derive(Serialize)]
struct Group {
    name: &'static str,
    line: u32,
    #[serde(flatten)]
    kinds: Kinds,
}

#[derive(Serialize)]
struct Event {
    name: &'static str,
    line: u32,
    /// One line per step, indented by depth.
    steps: Vec<String>,
    #[serde(flatten)]
    links: Links,
}

/// The groups and own events that any branch of an event leads to.
#[derive(Default, Serialize)]
struct Links {
    adds: BTreeSet<&'static str>,
    removes: BTreeSet<&'static str>,
    triggers: BTreeSet<&'static str>,
}

pub(super) fn run(args: &Args, cx: &mut Context<'_>) -> Result<(), Failure> {
    let registry = cx.registry;
    let def = registry.find_entity(&args.entity)?;
    let mut entity =
        Entity {
            entity: def.identifier,
            source: def.source.to_string(),
            patches: Vec::from_iter(def.patches.iter().map(|it| Patch {
                path: it.path,
                value: it.value,
                source: it.source.to_string(),
                line: it.line,
            })),
            traits: Vec::from_iter(def.nature.into_iter().flat_map(|it| it.members).map(|it| {
                Trait { id: it.def.id, cost: it.def.cost, source: it.def.source.to_string() }
            })),
            properties: def.properties.iter().map(|it| property(registry, it)).collect(),
            base: kinds(registry, &def.base),
            groups: def.groups.iter().map(|it| group(registry, it)).collect(),
            events: def.events.iter().map(|it| event(registry, def, it)).collect(),
            animations: def.animator.map_or_else(Vec::new, |it| animations::outline(registry, it)),
        };
    if let Some(name) = &args.event {
        let (events, groups) = reach(def, registry.find_event(def, name)?);
        entity.events = events.iter().map(|it| event(registry, def, it)).collect();
        entity.groups = groups.iter().map(|&id| group(registry, def.group(id))).collect();
        (entity.properties, entity.base, entity.animations) = Default::default();
    }
    Ok(if cx.report.is_json { cx.report.json(&entity) } else { print(&entity, &mut cx.report) }?)
}

fn property(registry: &Registry, property: &PropertyDef) -> Property {
    let values = match property.values {
        PropertyType::Bool => "true or false".to_owned(),
        PropertyType::Int(range) => format!("whole numbers from {} to {}", range.min, range.max),
        PropertyType::Float(range) => format!("numbers from {} to {}", range.min, range.max),
        PropertyType::Enum(values) => {
            Vec::from_iter(values.iter().map(|id| registry.enum_values.name(id.0))).join(", ")
        }
    };
    Property { name: registry.properties.name(property.id.0), values, line: property.line }
}

fn kinds(registry: &Registry, group: &GroupDef) -> Kinds {
    let used = |kind: KindId, priority, settings, line, events: &[EventId]| Use {
        kind: registry.kind_name(kind),
        priority,
        settings,
        simulated: kind.support() != Support::Unsimulated,
        line,
        events: events.iter().map(|id| registry.events.name(id.0)).collect(),
    };
    let components = group
        .components
        .iter()
        .map(|it| used(it.config.kind(), None, it.settings, it.line, it.events));
    let goals = group
        .goals
        .iter()
        .map(|it| used(it.config.kind(), Some(it.priority), it.settings, it.line, it.events));
    let mut goals: Vec<_> = goals.collect();
    goals.sort_by_key(|goal| (goal.priority, goal.kind));
    Kinds { components: components.collect(), goals }
}

fn group(registry: &Registry, group: &GroupDef) -> Group {
    Group { name: group.name, line: group.line, kinds: kinds(registry, group) }
}
