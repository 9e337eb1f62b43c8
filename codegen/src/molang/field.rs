//! Lowers a pack's `Molang` value: a number, a boolean or an expression.

use proc_macro2::TokenStream;
use quote::quote;

use super::function::Function;
use super::{Rules, parse};
use crate::context::Cx;
use crate::emit::float;
use crate::json::Node;
use crate::{Code, Severity};

/// A `Molang` that gives a number. A malformed one is reported, and gives 0 as in the game.
pub(crate) fn number(cx: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    match node.as_str() {
        Some(source) => expression(cx, node, source, &[]).or_else(|| Some(constant(0.0))),
        None => node.as_bool().map(f32::from).or_else(|| node.f32()).map(constant),
    }
}

/// A `Molang` for an enum property. It gives a position in `choices`, or −1 for none of them.
pub(crate) fn choice(cx: &mut Cx<'_>, node: Node<'_>, choices: &[&str]) -> Option<TokenStream> {
    expression(cx, node, node.str()?, choices)
}

/// The rules of the pack that `node` is in.
pub(crate) fn rules_at(node: Node<'_>) -> Rules {
    node.file().pack().min_engine_version.map_or_else(Rules::default, |it| Rules::for_engine(it.0))
}

fn constant(value: f32) -> TokenStream {
    let value = float(value);
    quote!(Molang::Constant(#value))
}

fn expression(
    cx: &mut Cx<'_>,
    node: Node<'_>,
    source: &str,
    choices: &[&str],
) -> Option<TokenStream> {
    let expr = parse(source, rules_at(node))
        .map_err(|mistake| warn_at(node, Code::MolangSyntax, mistake.at, mistake.message))
        .ok()?;
    let mut function = Function::new(cx, node, &expr, choices);
    if let Some(value) = function.constant(&expr) {
        return Some(constant(value));
    }
    let body = function.body(&expr);
    let (variant, parameters, pointer) = if function.uses_variables {
        let parameters = quote!(cx: &FilterCx<'_>, variables: &mut Variables);
        (quote!(Stateful), parameters, quote!(fn(&FilterCx<'_>, &mut Variables) -> f32))
    } else {
        (quote!(Stateless), quote!(cx: &FilterCx<'_>), quote!(fn(&FilterCx<'_>) -> f32))
    };
    let name = cx.name_for(node);
    let run = cx.define_fn(&name, node, quote!((#parameters) -> f32), body);
    let compiled = quote!(molang::Compiled { source: #source, run: #run });
    let compiled = cx.define_static(&name, node, quote!(molang::Compiled<#pointer>), compiled);
    Some(quote!(Molang::#variant(&#compiled)))
}

/// Warns at a byte offset into the string at `node`, or at its start if escapes come before that.
pub(super) fn warn_at(node: Node<'_>, code: Code, at: usize, message: String) {
    let (file, quote_mark) = (node.file(), node.span().offset as usize);
    let written = file.text().and_then(|text| text.get(quote_mark + 1..quote_mark + 1 + at));
    let is_verbatim = written.is_some() && written == node.as_str().and_then(|it| it.get(..at));
    file.report(
        Severity::Warning,
        code,
        if is_verbatim { quote_mark + 1 + at } else { quote_mark },
        message,
    );
}
