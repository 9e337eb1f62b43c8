//! Lowers a pack's `Molang` value: a number, a boolean or an expression.

use proc_macro2::TokenStream;
use quote::quote;

use super::function::Function;
use super::{ExprKind, MathFunction, Rules, Scope, parse};
use crate::context::Cx;
use crate::emit::float;
use crate::json::Node;
use crate::tally::Verdict;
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

/// An expression as a test.
pub(crate) enum Condition {
    /// Its result is known.
    Constant(bool),
    /// A `bool`, in terms of `cx` and `variables`.
    Code(TokenStream),
}

/// Compiles a test. A malformed one is reported, and never holds.
pub(crate) fn condition(cx: &mut Cx<'_>, node: Node<'_>, lowers_case: bool) -> Condition {
    let Some(source) = node.as_str() else {
        return Condition::Constant(
            node.as_bool().or_else(|| Some(node.f32()? != 0.0)) == Some(true),
        );
    };
    let source = if lowers_case { source.to_ascii_lowercase() } else { source.to_owned() };
    match compile(cx, node, &source, &[]) {
        None => Condition::Constant(false),
        Some(Compiled::Constant(value)) => Condition::Constant(value != 0.0),
        Some(Compiled::Stateless(run)) => Condition::Code(quote!(molang::is_true(#run(cx)))),
        Some(Compiled::Stateful(run)) => {
            Condition::Code(quote!(molang::is_true(#run(cx, variables))))
        }
    }
}

/// The queries that ask how far a controller or a timeline has got.
const PLAYBACK_QUERIES: [&str; 4] =
    ["all_animations_finished", "anim_time", "any_animation_finished", "state_time"];

/// Whether every expression in or under `node` only looks at the world: it assigns no variable,
/// rolls no dice, and asks neither about playback nor through `->`.
pub(crate) fn only_observes(node: Node<'_>) -> bool {
    let mut observes = node.children().all(only_observes);
    if let Some(expr) = node.as_str().and_then(|source| parse(source, rules_at(node)).ok()) {
        expr.walk(&mut |part| {
            observes &= match &part.kind {
                ExprKind::Assign(place, _) | ExprKind::ForEach(place, ..) => {
                    place.scope != Scope::Variable
                }
                ExprKind::Math(MathFunction::Random(..), _) | ExprKind::Arrow(..) => false,
                ExprKind::Query(name, _) => !PLAYBACK_QUERIES.contains(&name.as_str()),
                _ => true,
            }
        });
    }
    observes
}

/// The rules of the pack that `node` is in.
pub(crate) fn rules_at(node: Node<'_>) -> Rules {
    node.file().pack().min_engine_version.map_or_else(Rules::default, |it| Rules::for_engine(it.0))
}

fn constant(value: f32) -> TokenStream {
    let value = float(value);
    quote!(Molang::Constant(#value))
}

/// An expression's value, or the path of its function.
enum Compiled {
    Constant(f32),
    Stateless(TokenStream),
    Stateful(TokenStream),
}

fn compile(cx: &mut Cx<'_>, node: Node<'_>, source: &str, choices: &[&str]) -> Option<Compiled> {
    let parsed = parse(source, rules_at(node))
        .map_err(|mistake| warn_at(node, Code::MolangSyntax, mistake.at, mistake.message));
    let Ok(expr) = parsed else {
        cx.logic.expressions.count(node.file(), Verdict::Failed);
        return None;
    };
    if cx.flat_rules.is_some_and(|flat| !rules_at(node).agree_on(source, flat)) {
        let message = "this may mean something else at the flattened pack's `min_engine_version`";
        node.warn(Code::NotFlattened, message);
    }
    let mut function = Function::new(cx, node, &expr, choices);
    let constant = function.constant(&expr);
    let body = constant.is_none().then(|| function.body(&expr));
    let (uses_variables, verdict) = (function.uses_variables, function.verdict.get());
    cx.logic.expressions.count(node.file(), verdict);
    let Some(body) = body else { return constant.map(Compiled::Constant) };
    let variables = uses_variables.then(|| quote!(, variables: &mut Variables));
    let run =
        cx.define_fn(&cx.name_for(node), node, quote!((cx: &FilterCx<'_> #variables) -> f32), body);
    Some(if uses_variables { Compiled::Stateful(run) } else { Compiled::Stateless(run) })
}

fn expression(
    cx: &mut Cx<'_>,
    node: Node<'_>,
    source: &str,
    choices: &[&str],
) -> Option<TokenStream> {
    let (variant, run, pointer) = match compile(cx, node, source, choices)? {
        _ if !cx.is_emitting() => return Some(cx.nothing()),
        Compiled::Constant(value) => return Some(constant(value)),
        Compiled::Stateless(run) => (quote!(Stateless), run, quote!(fn(&FilterCx<'_>) -> f32)),
        Compiled::Stateful(run) => {
            (quote!(Stateful), run, quote!(fn(&FilterCx<'_>, &mut Variables) -> f32))
        }
    };
    let compiled = quote!(molang::Compiled { source: #source, run: #run });
    let compiled =
        cx.define_static(&cx.name_for(node), node, quote!(molang::Compiled<#pointer>), compiled);
    Some(quote!(Molang::#variant(&#compiled)))
}

/// Warns at a byte offset into the string at `node`, or at its start if escapes come before that.
pub(super) fn warn_at(node: Node<'_>, code: Code, at: usize, message: String) {
    node.file().report(Severity::Warning, code, node.offset_within(at), message);
}
