//! What the lowering of one trait shares.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::TokenStream;
use quote::quote;

use super::Trait;
use super::pools::Pool;
use crate::context::Cx;
use crate::emit::{int, source};
use crate::json::{Json, Node};
use crate::names::namespaced;
use crate::profiles::item_or_tag;
use crate::{Code, fields};

/// The most rules, and the most passives, that one trait may have.
const MAX_PARTS: usize = 256;

/// What any trait may refer to.
pub(super) struct Names {
    pub traits: BTreeSet<String>,
    pub pools: BTreeMap<String, Pool>,
}

impl Names {
    /// Reads the name of a trait that exists.
    pub fn trait_id(&self, node: Node<'_>) -> Option<String> {
        let id = namespaced(node.str()?);
        if !self.traits.contains(&id) {
            node.unknown(
                Code::UnknownTrait,
                "trait",
                node.str()?,
                self.traits.iter().map(String::as_str),
            );
        }
        self.traits.get(&id).cloned()
    }

    /// Reads the name of a pool that exists.
    pub fn pool(&self, node: Node<'_>) -> Option<&Pool> {
        let pool = self.pools.get(node.str()?);
        if pool.is_none() {
            node.unknown(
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
    pub is_disabled: bool,
    pub is_hidden: bool,
    pub is_perceivable: bool,
    /// Whether what is being read runs once for each entity of an area.
    pub is_per_neighbour: bool,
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
            is_disabled: false,
            is_hidden: false,
            is_perceivable: false,
            is_per_neighbour: false,
        }
    }

    /// Defines the `TraitDef`.
    pub fn finish(self, id: &str, cost: i32, root: Node<'a>) -> Trait<'a> {
        let Self { cx, rules, passives, pools, is_disabled, is_hidden, lends, flags, .. } = self;
        if rules.len().max(passives.len()) > MAX_PARTS {
            root.error(Code::Limit, format!("a trait can have at most {MAX_PARTS} effects"));
        }
        let (cost, source) = (int(cost), source(root.file()));
        let value = quote!(rt::traits::TraitDef {
            id: #id,
            source: #source,
            cost: #cost,
            is_disabled: #is_disabled,
            is_hidden: #is_hidden,
            rules: &[#(#rules),*],
            passives: &[#(#passives),*],
            pools: &[#(&#pools),*]
        });
        let def = cx.define_static(id, None, quote!(rt::traits::TraitDef), value);
        Trait { root, def, priority: 0, relations: Default::default(), lends, flags }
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
        let Some(tag) = node.as_str().and_then(|it| it.strip_prefix('#')) else {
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
        let blocks = node.list().filter_map(|it| self.block(it));
        quote!(&[#(#blocks),*])
    }
}

/// Reports a valid key that does nothing.
pub(super) fn not_simulated(node: Node<'_>, advice: &str) {
    let name = if node.key().is_empty() { node.as_str().unwrap_or_default() } else { node.key() };
    node.warn_key(Code::NotSimulated, format!("`{name}` is not simulated; {advice}"));
}

/// The number that `#rrggbb` stands for.
pub(super) fn color(text: &str) -> Option<u32> {
    u32::from_str_radix(text.strip_prefix('#').filter(|it| it.len() == 6)?, 16).ok()
}
