//! Writes a filter's function and its outline.

use heck::ToUpperCamelCase;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::plan::{Binding, Plan};
use super::signature::Lookup;
use super::tree::{Test, Tree};
use crate::names::ident;

/// Longer runs of `&&` or `||` are split by parentheses, because parsers recurse on each link.
const MAX_CHAIN: usize = 32;

/// The body of a function of `cx`.
pub(super) fn body(plan: &Plan<'_>) -> TokenStream {
    match plan {
        Plan::With(binding, inner) if !matches!(**inner, Plan::Const(true)) => {
            let (name, lookup, rest) = (variable(*binding), look_up(*binding), body(inner));
            quote!(let Some(#name) = #lookup else { return false }; #rest)
        }
        _ => expression(plan),
    }
}

fn expression(plan: &Plan<'_>) -> TokenStream {
    match plan {
        Plan::Const(passes) => quote!(#passes),
        Plan::Answers(test, answer) => match (call(test), test.signature.is_optional, answer) {
            (call, true, _) => quote!(#call == Some(#answer)),
            (call, false, true) => call,
            (call, false, false) => quote!(!#call),
        },
        Plan::Compare(test) => {
            let (call, value) = (call(test), &test.value.tokens);
            let operator = parse(test.operator.symbol());
            if test.signature.is_optional {
                quote!(#call.is_some_and(|measure| measure #operator #value))
            } else {
                quote!(#call #operator #value)
            }
        }
        Plan::OneOf(test, patterns) => {
            let (call, patterns) =
                (call(test), parse(&Vec::from_iter(patterns.iter().cloned()).join(" | ")));
            if test.signature.is_optional {
                quote!(matches!(#call, Some(#patterns)))
            } else {
                quote!(matches!(#call, #patterns))
            }
        }
        Plan::Families(subject, families) => {
            let entity = variable((Lookup::Entity, subject));
            quote!(rt::filters::in_any(#entity, const { rt::filters::mask(&[#(#families),*]) }))
        }
        Plan::With(binding, inner) => {
            let (name, lookup) = (variable(*binding), look_up(*binding));
            match expression(inner) {
                _ if matches!(**inner, Plan::Const(true)) => quote!(#lookup.is_some()),
                inner => quote!(#lookup.is_some_and(|#name| #inner)),
            }
        }
        Plan::Not(inner) => match (&**inner, expression(inner)) {
            (Plan::Families(..) | Plan::OneOf(..) | Plan::With(..), inner) => quote!(!#inner),
            (_, inner) => quote!(!(#inner)),
        },
        Plan::All(parts) => {
            let parts = parts.iter().map(|part| match (part, expression(part)) {
                (Plan::Any(_), part) => quote!((#part)),
                (_, part) => part,
            });
            chain(parts.collect(), &quote!(&&))
        }
        Plan::Any(parts) => chain(parts.iter().map(expression).collect(), &quote!(||)),
    }
}

fn chain(parts: Vec<TokenStream>, link: &TokenStream) -> TokenStream {
    if parts.len() > MAX_CHAIN {
        let chunks = parts.chunks(MAX_CHAIN).map(|chunk| chain(chunk.to_vec(), link));
        return chain(chunks.map(|chunk| quote!((#chunk))).collect(), link);
    }
    parts.into_iter().reduce(|left, right| quote!(#left #link #right)).unwrap_or_default()
}

fn parse(rust: &str) -> TokenStream {
    rust.parse().expect("the text was printed from tokens")
}

fn variable((lookup, subject): Binding<'_>) -> Ident {
    match lookup {
        Lookup::Entity => ident(&subject.to_lowercase()),
        _ => format_ident!("{}_{}", subject.to_lowercase(), lookup.parameter()),
    }
}

fn look_up((lookup, subject): Binding<'_>) -> TokenStream {
    match (lookup, subject) {
        // The methods come to the same, but only once the optimiser has been through all their arms.
        (Lookup::Entity, "This") => quote!(cx.this),
        (Lookup::Entity, "Other") => quote!(cx.other),
        _ => {
            let (method, subject) = (ident(lookup.method()), ident(subject));
            quote!(cx.#method(Subject::#subject))
        }
    }
}

/// The call of a test's function.
fn call(test: &Test<'_>) -> TokenStream {
    let function = test.signature.function;
    let arguments = function.parameters.iter().map(|(name, _)| match name.as_str() {
        "cx" => quote!(cx),
        "domain" => test.domain.iter().map(|domain| domain.tokens.clone()).collect(),
        "value" => test.value.tokens.clone(),
        _ => {
            let subject = test.signature.lookup.map(|lookup| variable((lookup, test.subject)));
            quote!(#subject)
        }
    });
    let name = ident(&function.name);
    quote!(rt::filters::#name(#(#arguments),*))
}

/// The tree, as a `FilterNode`.
pub(super) fn outline(tree: &Tree<'_>) -> TokenStream {
    let children = tree.children().iter().map(outline);
    match tree {
        Tree::All(_) => quote!(FilterNode::All(&[#(#children),*])),
        Tree::Any(_) => quote!(FilterNode::Any(&[#(#children),*])),
        Tree::NoneOf(_) => quote!(FilterNode::NoneOf(&[#(#children),*])),
        Tree::Present(subject) => {
            let subject = ident(subject);
            quote!(FilterNode::Present(Subject::#subject))
        }
        Tree::Test(test) => {
            let variant = ident(&test.signature.function.name.to_upper_camel_case());
            let arguments = test.domain.iter().chain([&test.value]).map(|it| &it.tokens);
            let (subject, text) = (ident(test.subject), &test.text);
            let operator = ident(&format!("{:?}", test.operator));
            quote!(FilterNode::Test {
                test: rt::filters::Test::#variant(#(#arguments),*),
                subject: Subject::#subject,
                operator: rt::filters::Operator::#operator,
                text: #text,
            })
        }
    }
}
