//! Entity files.

mod components;
mod groups;
mod handles;
mod properties;
mod references;
mod upgrades;

use proc_macro2::TokenStream;
use quote::quote;

pub(crate) use components::group;
pub(crate) use groups::Group;
pub(crate) use references::{entity_ref, families, is_hard_coded, kind_id};

use crate::Code;
use crate::context::{Cx, EntityScope};
use crate::emit::{option, rust};
use crate::json::{Node, Object};
use crate::names::namespaced;
use crate::stack::Definition;

/// `GroupId` has 16 bits. The largest real entity has 246 groups; a file with more is an error.
const MAX_GROUPS: usize = 4096;

/// Gives each entity of the stack its id, so that any file can refer to any entity.
pub(crate) fn declare<'a>(cx: &mut Cx<'a>) -> Vec<Definition<'a>> {
    let mut definitions = crate::profiles::entities(cx.stack, cx.profiles);
    definitions.sort_by_cached_key(|definition| cx.entities.intern(&definition.id).id);
    cx.declared = crate::lints::Declared::by(&definitions);
    definitions
}

/// Lowers the entities that [`declare`] found.
pub(crate) fn lower<'a>(cx: &mut Cx<'a>, definitions: &[Definition<'a>]) {
    let entities = Vec::from_iter(definitions.iter().map(|definition| {
        let follow_ons = cx.profiles.get(&definition.id).map(|mob| mob.follow_ons());
        cx.stack.without(follow_ons.unwrap_or_default(), || entity(cx, definition))
    }));
    (cx.entity, cx.format_version) = (EntityScope::default(), None);
    cx.registry_field("entities", quote!(&[#(&#entities),*]));
    handles::declare(cx);
}

fn entity<'a>(cx: &mut Cx<'a>, definition: &Definition<'a>) -> TokenStream {
    let Definition { id: identifier, body, format_version } = definition;
    cx.enter_module("entity", identifier, *body);
    crate::lints::entity(*body);
    let mut object = Object::new(*body);
    let members =
        |node: Option<Node<'a>>| node.into_iter().flat_map(Node::entries).collect::<Vec<_>>();
    let mut groups = members(object.get("component_groups"));
    let events = members(object.get("events"));
    if let Some(extra) = groups.get(MAX_GROUPS) {
        extra.error(
            Code::Limit,
            format!("an entity can have at most {MAX_GROUPS} component groups"),
        );
        groups.truncate(MAX_GROUPS);
    }
    cx.format_version = *format_version;
    cx.entity = EntityScope {
        id: identifier.clone(),
        groups: groups.iter().map(|group| group.key()).collect(),
        events: events.iter().map(|event| event.key()).collect(),
        ..EntityScope::default()
    };

    let description = object.get("description").unwrap_or(*body);
    let mut description = Object::new(description);
    let version = description.get("entity_version");
    let description = describe(cx, identifier, description);
    let base = components::group(cx, "", object.get("components"), *body);
    let mut groups: Vec<_> = groups
        .iter()
        .map(|&group| components::group(cx, group.key(), Some(group), group))
        .collect();
    let nature = crate::traits::nature(cx, identifier, &mut groups);
    let groups = groups::fields(cx, &base, &groups);
    let events = crate::events::lower(cx, &events);
    let upgrades = upgrades::lower(cx, version, &members(object.get("upgrades")));
    object.finish();
    if !cx.is_emitting() {
        return cx.nothing();
    }

    let id = cx.entities.intern(identifier);
    let source = crate::emit::source(body.file());
    let patches = crate::profiles::patches(cx, identifier);
    let value = quote!(EntityDef {
        id: #id,
        identifier: #identifier,
        upgrades: #upgrades,
        #description,
        source: #source,
        patches: #patches,
        nature: #nature,
        #groups,
        #events
    });
    cx.define_static("entity", None, quote!(EntityDef), value)
}

/// The fields of an `EntityDef` that come from its description.
fn describe<'a>(cx: &mut Cx<'a>, identifier: &str, mut description: Object<'a>) -> TokenStream {
    let mut flag = |key| description.get(key).and_then(Node::bool).unwrap_or(false);
    let [is_spawnable, is_summonable, is_experimental] =
        ["is_spawnable", "is_summonable", "is_experimental"].map(&mut flag);
    let borrowed = description.get("runtime_identifier").and_then(Node::str);
    let runtime_identifier = namespaced(borrowed.filter(|it| !it.is_empty()).unwrap_or(identifier));
    let spawn_category = option(description.get("spawn_category").and_then(Node::str));
    let properties = properties::lower(cx, description.get("properties"));
    let animator = crate::animation::animator(cx, &mut description);
    description.ignore(&["identifier"]);
    description.finish();
    rust! { cx =>
        runtime_identifier: #runtime_identifier,
        is_spawnable: #is_spawnable,
        is_summonable: #is_summonable,
        is_experimental: #is_experimental,
        spawn_category: #spawn_category,
        animator: #animator,
        properties: #properties
    }
}
