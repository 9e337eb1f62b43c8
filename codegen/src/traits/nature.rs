//! Joins the traits, genes and variants of one entity.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexSet;
use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::relations::Links;
use super::variants::Variant;
use super::{Catalog, Trait, reader};
use crate::Code;
use crate::context::Cx;
use crate::emit::{float, int, option};
use crate::entities::{Group, group};
use crate::json::{Json, Node, Span, Value};
use crate::names::{ident, namespaced};
use crate::stack::Stack;

/// The component that runs an entity's traits.
pub(crate) const MARKER: &str = "mobkiln:traits";

/// The bits of a `TraitSet`.
const MAX_MEMBERS: usize = 128;
/// The bits of the set of weights that a mob has.
const MAX_WEIGHTS: usize = 128;

/// Whether a mob with this merged profile, whose files start at `roots`, needs the [`MARKER`].
pub(crate) fn is_wanted(stack: &Stack, profile: Node<'_>, roots: &[Span]) -> bool {
    ["traits", "genes", "variants"].iter().any(|key| profile.peek(key).is_some())
        || stack.documents_in("variants").iter().any(|file| is_in_pack_of(*file, roots, stack))
}

pub(super) fn is_in_pack_of(file: crate::stack::File<'_>, roots: &[Span], stack: &Stack) -> bool {
    roots.iter().any(|&root| stack.file(root).is_in_pack_of(file))
}

/// The `nature` field of an `EntityDef`. The groups that it needs are added to `groups`.
pub(crate) fn nature(cx: &mut Cx<'_>, identifier: &str, groups: &mut Vec<Group>) -> TokenStream {
    let catalog = std::mem::take(&mut cx.traits);
    let nature = catalog.nature(cx, identifier, groups);
    cx.traits = catalog;
    option(nature.map(|it| quote!(&#it)))
}

/// The entries of `known` that `list` names, once each.
fn listed<'k, T>(
    list: Option<Node<'_>>,
    what: &str,
    known: &'k BTreeMap<String, T>,
) -> Vec<(&'k String, &'k T)> {
    let find = |node: Node<'_>| {
        let name = node.str()?;
        let found = known
            .get_key_value(name)
            .or_else(|| known.get_key_value(reader::find(name, known.keys())?));
        if found.is_none() {
            node.undefined(Code::UnknownTrait, what, name, known.keys().map(String::as_str));
        }
        found
    };
    let mut seen = BTreeSet::new();
    list.into_iter().flat_map(Node::list).filter_map(find).filter(|it| seen.insert(it.0)).collect()
}

impl<'a> Catalog<'a> {
    fn nature(
        &self,
        cx: &mut Cx<'_>,
        identifier: &str,
        groups: &mut Vec<Group>,
    ) -> Option<TokenStream> {
        let (stack, roots) = (cx.stack, &cx.profiles.get(identifier)?.roots);
        let profile = cx.profile(identifier).filter(|&it| is_wanted(stack, it, roots))?;
        let innate = Vec::from_iter(
            listed(profile.peek("traits"), "trait", &self.traits).into_iter().map(|it| it.0),
        );
        let genes = listed(profile.peek("genes"), "gene", &self.genes);
        let variants: Vec<&Variant<'a>> = match profile.peek("variants") {
            None => self
                .variants
                .values()
                .filter(|it| is_in_pack_of(it.root.file(), roots, stack))
                .collect(),
            list => listed(list, "variant", &self.variants).into_iter().map(|it| it.1).collect(),
        };
        let expressions = Vec::from_iter(genes.iter().flat_map(|it| &it.1.expressions));
        let given = variants.iter().flat_map(|it| &it.traits).map(|it| &it.0);
        let seeds =
            innate.iter().copied().chain(given).chain(expressions.iter().flat_map(|it| &it.lends));
        let mut ids = self.reach(seeds, true);
        ids.sort_by_key(|id| std::cmp::Reverse(self.traits[*id].priority));
        if ids.len() + expressions.len() > MAX_MEMBERS {
            profile.error(
                Code::Limit,
                format!("a mob can come by at most {MAX_MEMBERS} traits and expressions"),
            );
            return None;
        }

        let all = Vec::from_iter(
            ids.iter().map(|id| &self.traits[*id]).chain(expressions.iter().copied()),
        );
        let mob = cx.profiles.get(identifier)?;
        let is_supplied = |name: &str| {
            mob.has_kind(name)
                || all.iter().flat_map(|it| &it.kinds).any(|it| namespaced(&it.key) == name)
        };
        let members = Vec::from_iter(all.iter().map(|it| {
            let usual = it.usual_kinds.iter().filter(|kind| !is_supplied(&kind.key));
            let kinds = Vec::from_iter(it.kinds.iter().chain(usual).cloned());
            let kinds =
                (!kinds.is_empty()).then(|| Json::new(Value::Object(kinds), it.root.span()));
            let name = format!("mobkiln:{}", it.unique_id);
            let kinds = kinds.map(|kinds| group(cx, &name, Some(it.root.with(&kinds)), it.root));
            self.member(it, &ids, &option(kinds.map(|kinds| push(groups, kinds))))
        }));
        let mut next = ids.len();
        let genes = genes.iter().map(|(_, gene)| {
            let (path, first) = (&gene.path, int(next as u32));
            next += gene.expressions.len();
            quote!((&#path, #first))
        });
        let variants = variants.iter().map(|Variant { path, traits, .. }| {
            let traits = set(&ids, ids_of(traits));
            quote!((&#path, #traits))
        });
        let weights = all.iter().flat_map(|it| &it.weights);
        let weights =
            BTreeMap::from_iter(weights.map(|it| (format!("{}*{}", it.goal, it.weight), it)));
        if weights.len() > MAX_WEIGHTS {
            let message =
                format!("a mob's traits can give its goals at most {MAX_WEIGHTS} weights");
            profile.error(Code::Limit, message);
        }
        let weights = Vec::from_iter(weights.into_iter().map(|(name, it)| {
            let group = push(groups, group(cx, &format!("mobkiln:{name}"), None, profile));
            let (goal, weight) = (&it.id, float(it.weight));
            quote!((#goal, #weight, #group))
        }));
        let flags = BTreeSet::from_iter(all.iter().flat_map(|it| &it.flags));
        let flags = Vec::from_iter(flags.into_iter().map(|flag| {
            let id = push(groups, group(cx, &format!("mobkiln:{flag}"), None, profile));
            let flag = ident(&flag.to_uppercase());
            quote!((rt::traits::Traversal::#flag, #id))
        }));
        let budget = int(profile
            .peek("trait_budget")
            .and_then(|it| it.i32_within(0, i32::MAX))
            .unwrap_or(i32::MAX));
        let needs_both_sexes =
            profile.peek("needs_both_sexes").and_then(Node::bool).unwrap_or(false);
        let innate = set(&ids, innate);
        let value = quote!(rt::traits::Nature {
            members: &[#(#members),*],
            innate: #innate,
            budget: #budget,
            genes: &[#(#genes),*],
            variants: &[#(#variants),*],
            traversal_groups: &[#(#flags),*],
            weight_groups: &[#(#weights),*],
            needs_both_sexes: #needs_both_sexes
        });
        Some(cx.define_static("nature", None, quote!(rt::traits::Nature), value))
    }

    /// `seeds` and all that they grant, and if `with_loans` all that they lend, in the order met.
    fn reach<'s>(
        &'s self,
        seeds: impl IntoIterator<Item = &'s String>,
        with_loans: bool,
    ) -> IndexSet<&'s String> {
        let (mut ids, mut done) = (IndexSet::from_iter(seeds), 0);
        while let Some(next) = ids.get_index(done).map(|id| &self.traits[*id]) {
            ids.extend(
                ids_of(&next.relations.grants).chain(next.lends.iter().filter(|_| with_loans)),
            );
            done += 1;
        }
        ids
    }

    fn member(
        &self,
        member: &Trait<'_>,
        ids: &IndexSet<&String>,
        group: &TokenStream,
    ) -> TokenStream {
        let Trait { def, relations, unique_id: id, .. } = member;
        let (grants, replaces) = (
            set(ids, self.reach(ids_of(&relations.grants), false)),
            set(ids, ids_of(&relations.replaces)),
        );
        let can_be_met =
            !relations.is_unmet && ids_of(&relations.requires).all(|it| ids.contains(it));
        let requires = option(can_be_met.then(|| set(ids, ids_of(&relations.requires))));
        let rivals = ids
            .iter()
            .copied()
            .filter(|other| ids_of(&self.traits[*other].relations.conflicts).any(|it| it == id));
        let conflicts = set(ids, ids_of(&relations.conflicts).chain(rivals));
        quote!(rt::traits::Member {
            def: &#def,
            grants: #grants,
            replaces: #replaces,
            requires: #requires,
            conflicts: #conflicts,
            group: #group
        })
    }
}

fn ids_of<'l>(links: &'l Links<'_>) -> impl Iterator<Item = &'l String> {
    links.iter().map(|link| &link.0)
}

/// A `TraitSet` of those of `some` that are among `ids`.
fn set<'s>(ids: &IndexSet<&String>, some: impl IntoIterator<Item = &'s String>) -> Literal {
    let places = some.into_iter().filter_map(|id| ids.iter().position(|it| *it == id));
    Literal::u128_unsuffixed(places.fold(0, |set, at| set | 1 << at))
}

fn push(groups: &mut Vec<Group>, group: Group) -> TokenStream {
    let index = Literal::usize_unsuffixed(groups.len());
    groups.push(group);
    quote!(GroupId(#index))
}
