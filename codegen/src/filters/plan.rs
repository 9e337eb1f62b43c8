//! Rearranges a filter so that it does the least work.
//!
//! A plan gives the tree's result and makes the tree's random draws, in the tree's order: nothing
//! moves past a random test, and none is skipped.

use std::collections::BTreeSet;

use indexmap::{IndexMap, IndexSet};
use mobkiln_facts::FamilyId;

use super::signature::Lookup;
use super::tree::{Known, Operator, Subject, Test, Tree};
use crate::interner::Interned;

/// Something found out about a subject, which the tests below then share.
pub(super) type Binding<'t> = (Lookup, Subject<'t>);
type Bindings<'t> = BTreeSet<Binding<'t>>;

pub(super) enum Plan<'t> {
    Const(bool),
    /// The test's function answers this.
    Answers(&'t Test<'t>, bool),
    /// The test's measure stands to its value as its operator says.
    Compare(&'t Test<'t>),
    /// The test's measure is one of these, each a pattern in Rust.
    OneOf(&'t Test<'t>, IndexSet<String>),
    /// The subject is in one of these families, which share a word of the bit set.
    Families(Subject<'t>, Vec<Interned>),
    /// Fails if the binding is absent.
    With(Binding<'t>, Box<Self>),
    Not(Box<Self>),
    All(Vec<Self>),
    Any(Vec<Self>),
}

impl<'t> Plan<'t> {
    pub fn of(tree: &'t Tree<'t>) -> Self {
        scoped(tree, &Bindings::new())
    }

    /// A spatial index mask, of which `other` has a bit whenever the plan passes.
    pub fn others(&self) -> u64 {
        match self {
            Self::Const(false) => 0,
            Self::Families("Other", families) => {
                families.iter().fold(0, |mask, family| mask | FamilyId(family.id).mask())
            }
            Self::With(_, inner) => inner.others(),
            Self::All(parts) => {
                parts.iter().map(Self::others).min_by_key(|it| it.count_ones()).unwrap_or(u64::MAX)
            }
            Self::Any(parts) => parts.iter().fold(0, |mask, part| mask | part.others()),
            _ => u64::MAX,
        }
    }

    pub(super) fn negated(self) -> Self {
        match self {
            Self::Const(passes) => Self::Const(!passes),
            Self::Not(inner) => *inner,
            Self::Answers(test, answer) if !test.signature.is_optional => {
                Self::Answers(test, !answer)
            }
            _ => Self::Not(Box::new(self)),
        }
    }

    fn with(binding: Binding<'t>, inner: Self) -> Self {
        match inner {
            Self::Const(false) => inner,
            _ => Self::With(binding, Box::new(inner)),
        }
    }
}

/// The bindings without which `tree` fails before it draws anything.
fn required<'t>(tree: &'t Tree<'t>) -> Bindings<'t> {
    match tree {
        Tree::Test(test) => {
            test.signature.lookup.map(|it| (it, test.subject)).into_iter().collect()
        }
        Tree::Present(subject) => [(Lookup::Entity, *subject)].into(),
        Tree::All(parts) => {
            let end = parts.iter().position(Tree::is_random).map_or(parts.len(), |at| at + 1);
            parts[..end].iter().flat_map(required).collect()
        }
        Tree::Any(parts) => parts.iter().map(required).reduce(|a, b| &a & &b).unwrap_or_default(),
        Tree::NoneOf(_) => Bindings::new(),
    }
}

/// Plans `tree` inside the lookups that it cannot pass without.
fn scoped<'t>(tree: &'t Tree<'t>, bound: &Bindings<'t>) -> Plan<'t> {
    let fresh = &required(tree) - bound;
    let bound = bound | &fresh;
    let body = match tree {
        Tree::Test(test) => single(test),
        Tree::Present(_) => Plan::Const(true),
        Tree::All(parts) => Plan::all(parts.iter().map(|part| scoped(part, &bound))),
        Tree::Any(parts) => alternatives(parts, &bound),
        Tree::NoneOf(parts) => alternatives(parts, &bound).negated(),
    };
    fresh.into_iter().rev().fold(body, |inner, binding| Plan::with(binding, inner))
}

/// Plans `any_of`, with the alternatives that need the same lookup sharing it.
fn alternatives<'t>(parts: &'t [Tree<'t>], bound: &Bindings<'t>) -> Plan<'t> {
    let mut plans = Vec::new();
    for run in parts.chunk_by(|a, b| !a.is_random() && !b.is_random()) {
        let mut groups: IndexMap<_, Vec<_>> = IndexMap::new();
        for part in run {
            groups.entry((&required(part) - bound).pop_first()).or_default().push(part);
        }
        plans.extend(groups.into_iter().map(|(binding, group)| {
            let bound = bound.iter().copied().chain(binding).collect();
            let any = Plan::any(group.into_iter().map(|part| scoped(part, &bound)));
            binding.into_iter().fold(any, |any, binding| Plan::with(binding, any))
        }));
    }
    Plan::any(plans)
}

/// Plans one test whose subject is already looked up.
fn single<'t>(test: &'t Test<'t>) -> Plan<'t> {
    let Test { signature, operator, value, .. } = test;
    let is_equal = *operator == Operator::Equal;
    match &value.known {
        Known::Family(family) if signature.function.name == "is_family" => {
            let member = Plan::Families(test.subject, vec![family.clone()]);
            if is_equal { member } else { member.negated() }
        }
        _ if signature.takes_value => Plan::Answers(test, is_equal),
        Known::Bool(wanted) => match [false, true].map(|it| operator.accepts(it.cmp(wanted))) {
            [no, yes] if no != yes => Plan::Answers(test, yes),
            [passes, _] if !passes || !signature.is_optional => Plan::Const(passes),
            _ => Plan::OneOf(test, ["_".to_owned()].into()),
        },
        Known::Variant(declared, wanted) => {
            let variants = declared.variants.iter().enumerate();
            let accepted = variants.filter(|(at, _)| operator.accepts(at.cmp(wanted)));
            let paths = accepted.map(|(_, it)| crate::fields::variant_path(declared, it));
            Plan::one_of(test, paths.map(|path| path.to_string()).collect())
        }
        Known::Pattern if is_equal => Plan::OneOf(test, [value.identity.clone()].into()),
        Known::Pattern if *operator == Operator::NotEqual && !signature.is_optional => {
            Plan::OneOf(test, [value.identity.clone()].into()).negated()
        }
        _ => Plan::Compare(test),
    }
}
