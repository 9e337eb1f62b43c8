//! Traits, genes and variants. Each part of a trait becomes rules and passives.

mod acts;
mod amounts;
mod area;
mod clauses;
mod coat;
mod cue;
mod genes;
mod goals;
mod keeping;
mod nature;
mod parts;
mod passives;
mod pools;
mod reader;
mod relations;
mod rules;
mod selector;
mod signal;
mod sources;
mod spelling;
mod variants;
mod verbs;
mod words;

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::TokenStream;
use quote::quote;

pub(crate) use nature::{MARKER, is_wanted, nature};

pub use words::trait_words;

use crate::Code;
use crate::context::Cx;
use crate::json::{Json, Node, Object};
use crate::names::namespaced;
use crate::stack::Stack;
use reader::{Names, Reader};

/// The stack's traits, genes and variants.
#[derive(Default)]
pub(crate) struct Catalog<'a> {
    traits: BTreeMap<String, Trait<'a>>,
    genes: BTreeMap<String, genes::Gene<'a>>,
    variants: BTreeMap<String, variants::Variant<'a>>,
}

/// A trait, or a gene's expression.
struct Trait<'a> {
    root: Node<'a>,
    /// The path of its `TraitDef`.
    def: TokenStream,
    /// Its id, which for an expression has the key of its gene before it.
    unique_id: String,
    priority: i32,
    relations: relations::Relations<'a>,
    /// The traits that its rules lend.
    lends: BTreeSet<String>,
    /// The traversal flags that it can give.
    flags: BTreeSet<&'static str>,
    /// The weights that it can give goals.
    weights: Vec<goals::Weight>,
    /// The components and goals that it gives a mob.
    kinds: Vec<Json>,
    /// Those that it gives only to a mob that has none from elsewhere.
    usual_kinds: Vec<Json>,
}

/// Lowers them all, used or not.
pub(crate) fn lower<'a>(cx: &mut Cx<'a>) {
    let roots = by_id(cx.stack, "traits", "id", namespaced);
    let names = names(cx, &roots);
    let traits: BTreeMap<_, _> =
        roots.iter().map(|(id, &root)| (id.clone(), read(cx, &names, id, root))).collect();
    relations::check(&traits);
    let genes = by_id(cx.stack, "genes", "key", str::to_owned).into_iter();
    let genes: BTreeMap<_, _> = genes
        .filter_map(|(key, root)| Some((key.clone(), genes::read(cx, &names, &key, root)?)))
        .collect();
    let variants = by_id(cx.stack, "variants", "id", str::to_owned).into_iter();
    let variants =
        variants.map(|(id, root)| (id.clone(), variants::read(cx, &names, &id, root))).collect();
    let defs =
        traits.values().chain(genes.values().flat_map(|it| &it.expressions)).map(|it| &it.def);
    cx.registry_field("traits", quote!(&[#(&#defs),*]));
    cx.traits = Catalog { traits, genes, variants };
}

fn names<'a>(cx: &mut Cx<'a>, roots: &BTreeMap<String, Node<'a>>) -> Names {
    let (mut personalities, mut adjusted) = (BTreeMap::new(), BTreeSet::new());
    for &root in roots.values() {
        let own = root.peek("personality").map(|it| it.json.clone());
        for json in own.into_iter().chain(pools::among_effects(root, "personality")) {
            let [id, weights, thresholds] =
                ["id", "weights", "thresholds"].map(|key| root.with(&json).peek(key));
            adjusted.extend(
                thresholds.into_iter().flat_map(Node::children).map(|it| it.key().to_owned()),
            );
            let id = id.and_then(Node::as_str).filter(|_| weights.or(thresholds).is_some());
            personalities.extend(id.map(|id| (id.to_owned(), json.clone())));
        }
    }
    let stack = cx.stack;
    let is_needed =
        ["traits", "genes", "variants"].iter().any(|it| !stack.documents_in(it).is_empty());
    let biomes =
        is_needed.then(|| stack.quietly(|| stack.definitions("biomes", &["minecraft:biome"])));
    Names {
        traits: roots.keys().cloned().collect(),
        pools: pools::declare(cx, roots.values().copied()),
        personalities,
        adjusted,
        biomes: biomes.into_iter().flatten().map(|it| it.id).collect(),
    }
}

/// The files under `folder` that win by the name under `key`.
fn by_id<'a>(
    stack: &'a Stack,
    folder: &str,
    key: &str,
    spell: fn(&str) -> String,
) -> BTreeMap<String, Node<'a>> {
    let mut winners = BTreeMap::<String, Node<'a>>::new();
    for root in stack.documents_in(folder).into_iter().filter_map(|file| file.json()) {
        let node = root.peek(key);
        let Some(id) = node.and_then(Node::as_str).filter(|id| !id.trim().is_empty()) else {
            node.unwrap_or(root).error(Code::MissingIdentifier, format!("`{key}` must be a name"));
            continue;
        };
        let hidden = winners.insert(spell(id), root).map(Node::file);
        if let Some(hidden) = hidden.filter(|it| it.is_in_pack_of(root.file())) {
            node.unwrap_or(root).warn(Code::DuplicateIdentifier, hidden.also_defines(id));
        }
    }
    winners
}

fn read<'a>(cx: &mut Cx<'a>, names: &Names, id: &str, root: Node<'a>) -> Trait<'a> {
    cx.enter_module("trait", id, root);
    let mut object = Object::new(root);
    object.ignore(&["id", "name", "description"]);
    let [cost, priority] =
        ["cost", "priority"].map(|key| object.get(key).and_then(Node::i32).unwrap_or(0));
    let relations = relations::Relations::read(&mut object, names);
    let mut reader = Reader::new(cx, names, id);
    reader.parts(&mut object);
    object.finish();
    if !reader.is_perceivable && !reader.is_disabled && relations.grants.is_empty() {
        let message = format!(
            "`{id}` has no effect that a player could perceive; give it one, such as an emitter"
        );
        root.peek("id").unwrap_or(root).warn(Code::ImperceptibleTrait, message);
    }
    Trait { priority, relations, ..reader.finish(id, cost, root) }
}
