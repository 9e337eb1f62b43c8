//! Field types that name entities, families and kinds.

use proc_macro2::{Literal, TokenStream};

use crate::Code;
use crate::context::Cx;
use crate::emit::{option, rust};
use crate::interner::Interned;
use crate::json::Node;
use crate::names::namespaced;
use crate::schema::{Record, runtime_path};

/// Other names that the game takes for entities.
const ALIASES: &[(&str, &str)] = &[
    ("minecraft:pig_zombie", "minecraft:zombie_pigman"),
    ("minecraft:skeleton.stray", "minecraft:stray"),
    ("minecraft:skeleton.wither", "minecraft:wither_skeleton"),
];

/// Entities that the game has without a file. Naming one is no mistake, but creates nothing.
const HARD_CODED: &[&str] = &["minecraft:agent"];

/// Whether the game has an entity with this identifier and no file.
pub(crate) fn is_hard_coded(id: &str) -> bool {
    HARD_CODED.contains(&id)
}

impl Cx<'_> {
    /// The entity called `name`. A missing one is blamed on `at`.
    pub fn entity_named(&self, name: &str, at: Node<'_>) -> Option<Interned> {
        let id = namespaced(name);
        let by_alias = || self.entities.get(ALIASES.iter().find(|(alias, _)| *alias == id)?.1);
        let entity = self.entities.get(&id).or_else(by_alias);
        if entity.is_none() && !is_hard_coded(&id) {
            at.unknown_unless_vanilla(Code::UnknownEntity, "entity", name, self.entities.names());
        }
        entity
    }
}

/// An `EntityRef`: `type` or `type<event>`.
pub(crate) fn entity_ref(cx: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    let text = node.str()?.trim();
    let (name, event) =
        text.strip_suffix('>').and_then(|it| it.split_once('<')).unwrap_or((text, ""));
    let entity = option(if name.is_empty() { None } else { cx.entity_named(name, node) });
    cx.check_event_of(&namespaced(name), event, node);
    let event = option((!event.is_empty()).then(|| cx.events.intern(event)));
    Some(rust!(cx => EntityRef { entity: #entity, event: #event }))
}

/// A `Families` bit set.
pub(crate) fn families(cx: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    let mut words = Vec::new();
    for family in node.list().filter_map(|item| cx.family(item)) {
        let word = (family.id / u64::BITS) as usize;
        words.resize(words.len().max(word + 1), 0);
        words[word] |= 1 << (family.id % u64::BITS);
    }
    let words = words.into_iter().map(Literal::u64_unsuffixed);
    Some(rust!(cx => Families(&[#(#words),*])))
}

/// A `KindId`.
pub(crate) fn kind_id(cx: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    let name = node.str()?;
    let Some((kind, _)) = find_kind(cx, crate::legacy::modern_name(name)) else {
        let known = cx.schema.kinds("component").chain(cx.schema.kinds("goal"));
        node.unknown(Code::UnknownComponent, "component", name, known.map(|(name, _)| name));
        return None;
    };
    let path = runtime_path(&kind.path);
    Some(rust!(cx => <#path as Kind>::ID))
}

/// The component or goal called `name`, and whether it is a goal.
pub(super) fn find_kind<'a>(cx: &mut Cx<'a>, written: &str) -> Option<(&'a Record, bool)> {
    if let Some(&known) = cx.kinds.get(written) {
        return Some(known);
    }
    let (schema, name) = (cx.schema, namespaced(written));
    let find = |role| schema.kind(role, &name).map(|kind| (kind, role == "goal"));
    let roles =
        if name.contains(":behavior.") { ["goal", "component"] } else { ["component", "goal"] };
    let found = roles.into_iter().find_map(find)?;
    cx.kinds.insert(written.into(), found);
    Some(found)
}
