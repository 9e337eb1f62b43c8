//! Pools, and how they pick their entries.

use mobkiln_facts::MAX_BONUS_ROLLS;
use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::entry::{Entry, entry};
use super::roll::{Outcome, Roll};
use super::steps::Conditions;
use super::{Done, Part};
use crate::context::Cx;
use crate::emit::{float, int, list_or};
use crate::fields;
use crate::json::Node;

/// Reads a list of pools.
pub(super) fn pools(cx: &mut Cx<'_>, done: &Done, list: Option<Node<'_>>) -> Part {
    let pools: Vec<_> =
        list.into_iter().flat_map(Node::list).filter_map(|node| pool(cx, done, node)).collect();
    let outlines = pools.iter().map(|pool| &pool.outline);
    Part {
        outline: if cx.is_emitting() { list_or("NO_POOLS", outlines) } else { cx.nothing() },
        picks: pools.iter().map(|pool| pool.picks).fold(0, u64::saturating_add),
        depth: pools.iter().map(|pool| pool.depth).max().unwrap_or(0),
        roll: Roll::all(cx, pools.into_iter().map(|pool| pool.roll).collect()),
    }
}

fn pool(cx: &mut Cx<'_>, done: &Done, node: Node<'_>) -> Option<Part> {
    let mut object = node.object()?;
    let conditions = Conditions::read(cx, object.get("conditions"));
    let rolls = object.get("rolls").and_then(Node::int_range).unwrap_or((1, 1));
    let bonus_rolls = object.get("bonus_rolls").and_then(Node::range).unwrap_or_default();
    let tiers =
        object.get("tiers").and_then(|it| fields::record(cx, cx.schema.record_named("Tiers")?, it));
    let entries = object.get("entries").into_iter().flat_map(Node::list);
    let entries: Vec<_> = entries.filter_map(|node| entry(cx, done, node)).collect();
    object.finish();

    let depth = 1 + entries.iter().map(|entry| entry.part.depth).max().unwrap_or(0);
    let picks_each =
        entries.iter().map(|entry| entry.part.picks).max().unwrap_or(0).saturating_add(1);
    let bonus_picks = if bonus_rolls.1 > 0.0 { MAX_BONUS_ROLLS as u64 } else { 0 };
    let draws = if tiers.is_some() { 1 } else { rolls.1.max(0) as u64 + bonus_picks };
    let picks = draws.saturating_mul(picks_each);
    if !cx.is_emitting() {
        return Some(Part { picks, depth, ..Part::default() });
    }
    let outlines = entries.iter().map(|entry| &entry.part.outline);
    let outlines = quote!(&[#(#outlines),*]);
    let (draw, mut roll) = match tiers {
        Some(tiers) => tiered(cx, &tiers, &entries),
        None => weighted(cx, rolls, bonus_rolls, entries),
    };
    if !conditions.always_pass() {
        roll = Roll::always(Outcome::Run(conditions.guard(roll.code(cx))));
    }
    let (line, conditions) = (int(node.line()), conditions.outline());
    let outline = quote!(rt::loot::Pool { line: #line, conditions: #conditions, draw: #draw, entries: #outlines });
    Some(Part { outline, roll, picks, depth })
}

/// The draw's outline, and its roll.
fn tiered(cx: &mut Cx<'_>, tiers: &TokenStream, entries: &[Entry]) -> (TokenStream, Roll) {
    let arms = entries.iter().zip(0..).map(|(entry, index)| {
        let (index, code) = (int(index), entry.part.roll.code(cx));
        quote!(#index => { #code })
    });
    let roll =
        Roll::always(Outcome::Run(quote!(match (#tiers).pick(cx.rng) { #(#arms)* _ => {} })));
    (quote!(rt::loot::Draw::Tiered(#tiers)), roll)
}

fn weighted(
    cx: &mut Cx<'_>,
    (least, most): (i32, i32),
    bonus: (f32, f32),
    entries: Vec<Entry>,
) -> (TokenStream, Roll) {
    let ([min, max], [bonus_min, bonus_max]) =
        ([least, most].map(int), [bonus.0, bonus.1].map(float));
    let (rolls, bonus_rolls) = (
        quote!(IntRange { min: #min, max: #max }),
        quote!(Range { min: #bonus_min, max: #bonus_max }),
    );
    let outline = quote!(rt::loot::Draw::Weighted { rolls: #rolls, bonus_rolls: #bonus_rolls });
    let name = || format!("rolls {least} to {most}");
    let outline = cx.share("draws", name, quote!(rt::loot::Draw), outline);
    let has_bonus = bonus.1 > 0.0;
    let mut roll = one_pick(cx, entries);
    if has_bonus || (least, most) != (1, 1) {
        let count =
            if least == most { quote!(#max) } else { quote!(cx.rng.int_between(#min, #max)) };
        let bonus = has_bonus.then(|| quote!(+ rt::loot::bonus_rolls(cx, #bonus_rolls)));
        roll = roll.repeated(cx, &quote!(#count #bonus));
    }
    (outline, roll)
}

/// The entries of constant weight share an alias table, which competes with the others as one.
fn one_pick(cx: &mut Cx<'_>, mut entries: Vec<Entry>) -> Roll {
    entries.retain(|entry| !entry.conditions.never_pass);
    let is_fixed = |entry: &Entry| entry.quality == 0 && entry.conditions.always_pass();
    let (fixed, varying): (Vec<_>, Vec<_>) = entries.into_iter().partition(is_fixed);
    let fixed_weight =
        Literal::u64_unsuffixed(fixed.iter().map(|entry| u64::from(entry.weight)).sum());
    let fixed =
        Roll::among(fixed.into_iter().map(|entry| (entry.weight, entry.part.roll)).collect());
    if varying.is_empty() {
        return fixed;
    }
    let weights = varying.iter().map(|Entry { weight, quality, conditions, .. }| {
        let (base, per_luck, test) = (int(*weight), int(*quality), conditions.test());
        let weight = if *quality == 0 {
            quote!(#base)
        } else {
            quote!(rt::loot::lucky_weight(cx, #base, #per_luck))
        };
        if conditions.always_pass() { weight } else { quote!(if #test { #weight } else { 0 }) }
    });
    let rolls = std::iter::once(&fixed).chain(varying.iter().map(|entry| &entry.part.roll));
    let arms = rolls.zip(0..).map(|(roll, index)| {
        let (index, code) = (int(index), roll.code(cx));
        quote!(Some(#index) => { #code })
    });
    Roll::always(Outcome::Run(quote! {
        match rt::loot::pick_index(cx.rng, &[#fixed_weight, #(#weights),*]) { #(#arms)* _ => {} }
    }))
}
