//! The code that rolls a part of a table.

use mobkiln_facts::ItemId;
use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::alias;
use crate::context::Cx;
use crate::emit::int;
use crate::items::item_id;
use crate::json::Node;

/// A nested table with more outcomes is called, instead of copied into each pool that picks it.
const MAX_INLINED_OUTCOMES: usize = 32;

/// One thing that can happen.
#[derive(Clone)]
pub(super) enum Outcome {
    /// An item needs no code of its own: it is a row of data.
    Plain(Plain),
    /// Statements that see `cx` and `out`.
    Run(TokenStream),
}

/// An item whose count is drawn evenly, and fits in one stack.
#[derive(Clone, Copy)]
pub(super) struct Plain {
    pub id: ItemId,
    pub data: u16,
    pub least: u16,
    pub most: u16,
}

/// A draw among outcomes whose probabilities are constants. With none, nothing happens.
#[derive(Clone, Default)]
pub(super) struct Roll(Vec<(f64, Outcome)>);

impl Plain {
    const NOTHING: Self = Self { id: ItemId::AIR, data: 0, least: 0, most: 0 };

    fn row(self) -> TokenStream {
        let (id, [data, least, most]) =
            (item_id(self.id), [self.data, self.least, self.most].map(int));
        quote!(rt::loot::Plain(#id, #data, #least, #most))
    }

    fn code(self) -> TokenStream {
        let (id, data, count) = (item_id(self.id), int(self.data), int(self.most));
        match (self.least == self.most, self.most) {
            (_, 0) => TokenStream::new(),
            (true, _) => quote!(out.push(ItemStack::with_data(#id, #count, #data));),
            (false, _) => {
                let row = self.row();
                quote!(#row.give(cx.rng, out);)
            }
        }
    }
}

impl Roll {
    pub fn always(outcome: Outcome) -> Self {
        Self(vec![(1.0, outcome)])
    }

    /// One draw that stands for picking one of `rolls` by weight, and then rolling that.
    pub fn among(rolls: Vec<(u32, Self)>) -> Self {
        let total: f64 = rolls.iter().map(|&(weight, _)| f64::from(weight)).sum();
        let mut outcomes = Vec::new();
        for (weight, Self(inner)) in rolls.into_iter().filter(|&(weight, _)| weight > 0) {
            let inner =
                if inner.is_empty() { vec![(1.0, Outcome::Plain(Plain::NOTHING))] } else { inner };
            outcomes.extend(
                inner.into_iter().map(|(share, it)| (share * f64::from(weight) / total, it)),
            );
        }
        Self(outcomes)
    }

    /// Each of `rolls` in turn.
    pub fn all(cx: &mut Cx<'_>, mut rolls: Vec<Self>) -> Self {
        rolls.retain(|roll| !roll.0.is_empty());
        if rolls.len() > 1 {
            return Self::always(Outcome::Run(rolls.iter().map(|roll| roll.code(cx)).collect()));
        }
        rolls.pop().unwrap_or_default()
    }

    /// The draw, as many times as the expression `picks` says.
    pub fn repeated(&self, cx: &mut Cx<'_>, picks: &TokenStream) -> Self {
        let plain = |(share, outcome): &(f64, Outcome)| match outcome {
            Outcome::Plain(plain) => Some((*share, *plain)),
            Outcome::Run(_) => None,
        };
        let plains: Option<(Vec<_>, Vec<_>)> = self.0.iter().map(plain).collect();
        Self::always(Outcome::Run(match plains {
            Some((shares, plains)) if !are_equal(&shares) => {
                let (columns, rows) = (columns(cx, &shares), rows(cx, &plains));
                quote!(rt::loot::give_picks(cx.rng, #picks, &#columns, &#rows, out);)
            }
            _ => {
                let pick = self.code(cx);
                quote!(for _ in 0..#picks { #pick })
            }
        }))
    }

    /// Whether a pool that picks this table gains by taking its outcomes as its own.
    pub fn is_worth_inlining(&self) -> bool {
        self.0.len() <= MAX_INLINED_OUTCOMES
            && self.0.iter().all(|(_, it)| matches!(it, Outcome::Plain(_)))
    }

    /// Defines a function that makes the draw, and gives its path.
    pub fn define(&self, cx: &mut Cx<'_>, name: &str, at: Option<Node<'_>>) -> TokenStream {
        let body = self.code(cx);
        cx.define_fn(name, at, quote!((cx: &LootCx<'_>, out: &mut Vec<ItemStack>)), body)
    }

    /// Statements that make the draw.
    pub fn code(&self, cx: &mut Cx<'_>) -> TokenStream {
        if !cx.is_emitting() {
            return TokenStream::new();
        }
        let (mut plains, mut runs) = (Vec::new(), Vec::new());
        for (share, outcome) in &self.0 {
            match outcome {
                Outcome::Plain(plain) => plains.push((*share, *plain)),
                Outcome::Run(code) => runs.push((*share, code)),
            }
        }
        match (&plains[..], &runs[..]) {
            ([], []) => return TokenStream::new(),
            ([(_, plain)], []) => return plain.code(),
            ([], [(_, code)]) => return (*code).clone(),
            _ => {}
        }
        let shares: Vec<_> =
            plains.iter().map(|it| it.0).chain(runs.iter().map(|it| it.0)).collect();
        let pick = pick(cx, &shares);
        let plains = Vec::from_iter(plains.into_iter().map(|(_, plain)| plain));
        let rows = (!plains.is_empty()).then(|| rows(cx, &plains));
        if runs.is_empty() {
            return quote!(#rows[#pick].give(cx.rng, out););
        }
        let plain_arm = rows.map(|rows| {
            let end = int(plains.len() as u32);
            quote!(row @ ..#end => #rows[row].give(cx.rng, out),)
        });
        let arms = runs.iter().zip(plains.len() as u32..).map(|((_, code), index)| {
            let index = int(index);
            quote!(#index => { #code })
        });
        quote!(match #pick { #plain_arm #(#arms)* _ => {} })
    }
}

/// An expression that picks an index, each with its share.
fn pick(cx: &mut Cx<'_>, shares: &[f64]) -> TokenStream {
    if are_equal(shares) {
        let len = int(shares.len() as u32);
        return quote!(cx.rng.below(#len) as usize);
    }
    let columns = columns(cx, shares);
    quote!(rt::loot::pick_column(cx.rng, &#columns))
}

fn are_equal(shares: &[f64]) -> bool {
    shares.iter().all(|&share| share == shares[0])
}

/// The path of an array of `Plain`.
fn rows(cx: &mut Cx<'_>, plains: &[Plain]) -> TokenStream {
    let (len, rows) = (int(plains.len() as u32), plains.iter().map(|plain| plain.row()));
    cx.define_static("plain", None, quote!([rt::loot::Plain; #len]), quote!([#(#rows),*]))
}

/// The path of an alias table.
fn columns(cx: &mut Cx<'_>, shares: &[f64]) -> TokenStream {
    let len = int(shares.len() as u32);
    let columns = alias::columns(shares).into_iter().map(|(own, alias)| {
        let (own, alias) = (Literal::u64_unsuffixed(own), int(alias as u32));
        quote!(rt::loot::Column(#own, #alias))
    });
    cx.define_static("columns", None, quote!([rt::loot::Column; #len]), quote!([#(#columns),*]))
}
