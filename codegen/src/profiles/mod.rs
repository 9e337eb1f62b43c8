//! Profiles, archetypes and templates, which patch entities before anything else reads them.

mod diet;
mod layers;
mod merge;
mod provenance;

use std::collections::BTreeMap;

pub(crate) use diet::item_or_tag;
pub(crate) use provenance::patches;

use crate::Code;
use crate::context::Cx;
use crate::json::{Json, Node, Value};
use crate::names::namespaced;
use crate::stack::{Definition, Stack, Version};
use layers::Layers;
use merge::merge;

/// The keys of a layer that go into the entity's file as they are.
const ENTITY_KEYS: &[&str] = &["description", "components", "component_groups", "events"];
/// The keys that only profiles have.
const OWN_KEYS: &[&str] = &[
    "diet",
    "player_interaction",
    "traits",
    "trait_budget",
    "genes",
    "variants",
    "needs_both_sexes",
];

/// The format of a mob that only a profile defines, if its pack names no engine version.
pub(crate) const DEFAULT_FORMAT: Version = Version([1, 26, 0]);

/// The mobs that have profiles, by identifier.
pub(crate) type Profiles = BTreeMap<String, Profiled>;

/// A mob with all its profiles merged in.
pub(crate) struct Profiled {
    /// What stands for the value under its file's `minecraft:entity`.
    body: Json,
    format_version: Option<Version>,
    /// Its profiles with their templates and archetypes, as one.
    pub profile: Json,
    /// The root of each of its profiles.
    pub roots: Vec<crate::json::Span>,
    /// Whether a file that may be part of it could not be loaded.
    is_partial: bool,
}

/// Merges every profile of the stack, lowest pack first.
pub(crate) fn read(stack: &Stack) -> Profiles {
    let (layers, files) = (Layers::read(stack), stack.documents_in("mobs"));
    let entities = if files.is_empty() {
        Vec::new()
    } else {
        stack.definitions("entities", &["minecraft:entity"])
    };
    let mut profiles = Profiles::new();
    for root in files.into_iter().filter_map(|file| layers::layer(file, &["identity"])) {
        let Some(id) = mob_id(root) else { continue };
        let mob = profiles.entry(id).or_insert_with_key(|id| Profiled::new(id, root, &entities));
        mob.roots.push(root.span());
        let drawn_on = layers.of(root);
        mob.is_partial |= layers.lack_any(&drawn_on);
        for section in drawn_on.into_iter().flat_map(Node::children) {
            let layer = Json::new(Value::Object(vec![section.json.clone()]), section.span());
            if ENTITY_KEYS.contains(&section.key()) {
                if !section.is_object() {
                    section.entries().for_each(drop);
                    continue;
                }
                merge(&mut mob.body, &layer);
            } else if !OWN_KEYS.contains(&section.key()) {
                continue;
            }
            merge(&mut mob.profile, &layer);
        }
    }
    for (id, mob) in &mut profiles {
        mob.is_partial |= stack.is_lost(Code::UnknownEntity, id);
        let follow_ons = mob.follow_ons();
        stack.without(follow_ons, || diet::apply(Node::new(&mob.profile, stack), &mut mob.body));
        if crate::traits::is_wanted(stack, Node::new(&mob.profile, stack), &mob.roots) {
            mob.body.entry("components").entry(crate::traits::MARKER).value =
                Value::Object(Vec::new());
        }
        mob.body.entry("description").entry("identifier").value = Value::String(id.as_str().into());
    }
    profiles
}

impl Profiled {
    /// The warnings about this mob that may only follow from a mistake in another of its files.
    pub fn follow_ons(&self) -> &'static [Code] {
        use Code::{MissingComponent, UnknownEvent, UnknownGroup, UnknownProperty};
        if self.is_partial {
            &[MissingComponent, UnknownEvent, UnknownGroup, UnknownProperty]
        } else {
            &[]
        }
    }

    /// Whether its base or any group has the component or goal of this full name.
    pub fn has_kind(&self, name: &str) -> bool {
        let sets = self.body.children().iter().flat_map(|section| match &*section.key {
            "components" => std::slice::from_ref(section),
            "component_groups" => section.children(),
            _ => &[],
        });
        sets.flat_map(Json::children).any(|kind| namespaced(&kind.key) == name)
    }

    fn new(id: &str, root: Node<'_>, entities: &[Definition<'_>]) -> Self {
        let span = root.span();
        let (body, format_version) = match entities.binary_search_by_key(&id, |it| &it.id) {
            Ok(at) => (entities[at].body.json.clone(), entities[at].format_version),
            Err(_) => {
                let flags = ["is_spawnable", "is_summonable"]
                    .map(|key| (key, Json::new(Value::Bool(true), span)));
                let format = root.file().pack().min_engine_version.unwrap_or(DEFAULT_FORMAT);
                (Json::object([("description", Json::object(flags, span))], span), Some(format))
            }
        };
        Self {
            body,
            format_version,
            profile: Json::object([], span),
            roots: Vec::new(),
            is_partial: false,
        }
    }
}

fn mob_id(root: Node<'_>) -> Option<String> {
    let identity = root.peek("identity");
    let node = identity.and_then(|it| it.peek("mob_id"));
    let is_word = |it: &str| {
        !it.is_empty() && it.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c))
    };
    let id = node.and_then(Node::as_str).filter(|id| id.splitn(2, ':').all(is_word));
    if id.is_none() {
        let message =
            "`identity.mob_id` must be a name such as `minecraft:cow`, so this profile is skipped";
        node.or(identity).unwrap_or(root).warn(Code::InvalidMobId, message);
    }
    let mut identity = crate::json::Object::new(identity.filter(|_| id.is_some())?);
    identity.ignore(&["mob_id"]);
    identity.finish();
    id.map(namespaced)
}

/// The stack's entities with their profiles merged in, sorted by identifier.
pub(crate) fn entities<'a>(stack: &'a Stack, profiles: &'a Profiles) -> Vec<Definition<'a>> {
    let mut entities = stack.definitions("entities", &["minecraft:entity"]);
    entities.retain(|it| !profiles.contains_key(&it.id));
    entities.extend(profiles.iter().map(|(id, mob)| Definition {
        id: id.clone(),
        body: Node::new(&mob.body, stack),
        format_version: mob.format_version,
    }));
    entities.sort_by(|a, b| a.id.cmp(&b.id));
    entities
}

impl<'a> Cx<'a> {
    /// An entity's profiles, merged into one.
    pub fn profile(&self, identifier: &str) -> Option<Node<'a>> {
        Some(Node::new(&self.profiles.get(identifier)?.profile, self.stack))
    }
}
