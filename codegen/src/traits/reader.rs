//! What the lowering of one trait shares.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::TokenStream;
use quote::quote;

use super::Trait;
use super::goals::Weight;
use super::pools::Pool;
use super::spelling::literal;
use crate::context::Cx;
use crate::emit::{int, option, source};
use crate::json::{Json, Node};
use crate::names::namespaced;
use crate::profiles::item_or_tag;
use crate::{Code, fields};

/// The most rules, and the most passives, that one trait may have.
const MAX_PARTS: usize = 256;

/// Tags of the Java edition that spawn presets use, and that no block has here.
const JAVA_BLOCK_TAGS: &[(&str, &str)] = &[
    ("#base_stone_nether", r#"["netherrack", "basalt", "blackstone"]"#),
    (
        "#base_stone_overworld",
        r#"["stone", "granite", "diorite", "andesite", "tuff", "deepslate"]"#,
    ),
];

/// What any trait may refer to.
pub(super) struct Names {
    pub traits: BTreeSet<String>,
    pub pools: BTreeMap<String, Pool>,
    pub personalities: BTreeMap<String, Json>,
    /// The sources whose thresholds some personality moves.
    pub adjusted: BTreeSet<String>,
    pub biomes: BTreeSet<String>,
}

/// The one of `known` that `name` stands for: itself, or else the only one that adds a namespace to it.
pub(super) fn find<'k>(
    name: &str,
    known: impl Iterator<Item = &'k String> + Clone,
) -> Option<&'k String> {
    let full = namespaced(name);
    let mut alike = known.clone().filter(|id| id.split_once(':').is_some_and(|it| it.1 == name));
    let only = alike.next().filter(|_| alike.next().is_none());
    known.into_iter().find(|id| *id == name || **id == full).or(only)
}

impl Names {
    pub fn find_trait(&self, name: &str) -> Option<&String> {
        self.traits.get(name).or_else(|| find(name, self.traits.iter()))
    }

    /// Reads the name of a trait that exists.
    pub fn trait_id(&self, node: Node<'_>) -> Option<String> {
        let id = self.find_trait(node.str()?);
        if id.is_none() {
            node.undefined(
                Code::UnknownTrait,
                "trait",
                node.str()?,
                self.traits.iter().map(String::as_str),
            );
        }
        id.cloned()
    }

    /// Reads the name of a pool that exists.
    pub fn pool(&self, node: Node<'_>) -> Option<&Pool> {
        let pool = self.pools.get(node.str()?);
        if pool.is_none() {
            node.undefined(
                Code::UnknownTrait,
                "pool",
                node.str()?,
                self.pools.keys().map(String::as_str),
            );
        }
        pool
    }
}

/// Gathers the rules and passives of one trait.
pub(super) struct Reader<'r, 'a> {
    pub cx: &'r mut Cx<'a>,
    pub names: &'r Names,
    /// Unique in the stack.
    pub id: &'r str,
    /// The key of the gene that it is an expression of.
    pub gene: Option<&'r str>,
    pub rules: Vec<TokenStream>,
    pub passives: Vec<TokenStream>,
    pub pools: Vec<TokenStream>,
    pub lends: BTreeSet<String>,
    pub flags: BTreeSet<&'static str>,
    pub weights: Vec<Weight>,
    pub thresholds: Vec<TokenStream>,
    /// The components and goals that it gives a mob.
    pub kinds: Vec<Json>,
    /// Those that it gives only to a mob that has none from elsewhere.
    pub usual_kinds: Vec<Json>,
    /// The names of the rules that were added for the sake of something else.
    pub implied: BTreeSet<String>,
    pub hint: Option<String>,
    pub personality: Option<String>,
    pub shows_an_item: bool,
    pub is_disabled: bool,
    pub is_hidden: bool,
    pub is_perceivable: bool,
    /// Whether what is being read runs once for each entity of an area.
    pub is_per_neighbour: bool,
    /// How many comparisons enclose the condition being read.
    pub comparisons: usize,
}

impl<'r, 'a> Reader<'r, 'a> {
    pub fn new(cx: &'r mut Cx<'a>, names: &'r Names, id: &'r str) -> Self {
        Self {
            cx,
            names,
            id,
            gene: None,
            rules: Vec::new(),
            passives: Vec::new(),
            pools: Vec::new(),
            lends: BTreeSet::new(),
            flags: BTreeSet::new(),
            weights: Vec::new(),
            thresholds: Vec::new(),
            kinds: Vec::new(),
            usual_kinds: Vec::new(),
            implied: BTreeSet::new(),
            hint: None,
            personality: None,
            shows_an_item: false,
            is_disabled: false,
            is_hidden: false,
            is_perceivable: false,
            is_per_neighbour: false,
            comparisons: 0,
        }
    }

    pub fn add_kind(&mut self, name: &str, fields: Json) {
        self.is_perceivable = true;
        self.kinds.retain(|it| namespaced(&it.key) != namespaced(name));
        self.kinds.push(Json { key: name.into(), ..fields });
    }

    pub fn add_usual_kind(&mut self, name: &str, fields: Json) {
        self.usual_kinds.retain(|it| &*it.key != name);
        self.usual_kinds.push(Json { key: name.into(), ..fields });
    }

    /// Defines the `TraitDef`.
    pub fn finish(self, id: &str, cost: i32, root: Node<'a>) -> Trait<'a> {
        let Self { cx, rules, passives, pools, thresholds, is_disabled, is_hidden, .. } = self;
        let [name, description] = ["name", "description"]
            .map(|key| root.peek(key).and_then(Node::str).unwrap_or_default());
        let (hint, personality) = (option(self.hint), option(self.personality));
        if rules.len().max(passives.len()) > MAX_PARTS {
            root.error(Code::Limit, format!("a trait can have at most {MAX_PARTS} effects"));
        }
        let (cost, source) = (int(cost), source(root.file()));
        let value = quote!(rt::traits::TraitDef {
            id: #id,
            name: #name,
            description: #description,
            hint: #hint,
            personality: #personality,
            source: #source,
            cost: #cost,
            is_disabled: #is_disabled,
            is_hidden: #is_hidden,
            rules: &[#(#rules),*],
            passives: &[#(#passives),*],
            pools: &[#(&#pools),*],
            thresholds: &[#(#thresholds),*]
        });
        let def = cx.define_static(id, None, quote!(rt::traits::TraitDef), value);
        Trait {
            root,
            def,
            unique_id: self.id.to_owned(),
            priority: 0,
            relations: Default::default(),
            lends: self.lends,
            flags: self.flags,
            weights: self.weights,
            kinds: self.kinds,
            usual_kinds: self.usual_kinds,
        }
    }

    /// Reads one of the field types that components use.
    pub fn leaf(&mut self, name: &str, node: Node<'_>) -> Option<TokenStream> {
        (fields::leaf(name)?.lower)(self.cx, node)
    }

    /// Reads items and `#tags` as a list of `ItemMatch`.
    pub fn items(&mut self, node: Option<Node<'_>>) -> TokenStream {
        let is_named = |it: &Node<'_>| {
            !(it.as_str() == Some("") || it.is_object() && it.children().len() == 0)
        };
        let names = node.into_iter().flat_map(Node::list).filter(is_named);
        let items = names.filter_map(|it| self.leaf("ItemMatch", it.with(&item_or_tag(it))));
        quote!(&[#(#items),*])
    }

    /// Reads a block or a `#tag` as a `BlockMatch`.
    pub fn block(&mut self, node: Node<'_>) -> Option<TokenStream> {
        let is_tag = |it: &&str| it.starts_with('#') || node.key() == "block_tag";
        let Some(tag) = node.as_str().filter(is_tag).map(|it| it.trim_start_matches('#')) else {
            return self.leaf("BlockMatch", node);
        };
        let query = Json::text(
            &format!("query.any_tag('{tag}', '{}')", tag.trim_start_matches("minecraft:")),
            node.span(),
        );
        self.leaf("BlockMatch", node.with(&Json::object([("tags", query)], node.span())))
    }

    /// As [`Reader::block`], for a list.
    pub fn blocks(&mut self, node: Node<'_>) -> TokenStream {
        let mut blocks = Vec::new();
        for entry in node.list() {
            let tag = entry.as_str().map(|it| it.replacen("#minecraft:", "#", 1));
            match JAVA_BLOCK_TAGS.iter().find(|it| Some(it.0) == tag.as_deref()) {
                Some((_, names)) => {
                    let names = literal(names, entry);
                    blocks.extend(entry.with(&names).list().filter_map(|it| self.block(it)));
                }
                None => blocks.extend(self.block(entry)),
            }
        }
        quote!(&[#(#blocks),*])
    }
}

/// The number that `#rrggbb` stands for.
pub(super) fn color(text: &str) -> Option<u32> {
    u32::from_str_radix(text.strip_prefix('#').filter(|it| it.len() == 6)?, 16).ok()
}
