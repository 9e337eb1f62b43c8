//! A gene's knobs and coat layers, which only hosts read.

use proc_macro2::TokenStream;
use quote::quote;

use super::reader::color;
use crate::Code;
use crate::emit::{float, int, option};
use crate::json::{Node, Value};

/// Seeds stay below this, where an `f32` holds every whole number.
const SEEDS: f32 = 16_777_215.0;

/// A knob's name, and the `Knob`.
pub(super) fn knob(node: Node<'_>) -> Option<(&str, TokenStream)> {
    let mut object = node.object()?;
    let name = object.require("name").and_then(Node::str);
    let is_seed = object
        .get("type")
        .and_then(|it| it.choice("knob type", &[("range", false), ("seed", true)]))
        == Some(true);
    let [min, max] =
        [("min", 0.0), ("max", if is_seed { SEEDS } else { 1.0 })].map(|(key, default)| {
            object
                .get(key)
                .and_then(|it| it.f64_within(-1e30, 1e30))
                .map_or(default, |it| it as f32)
        });
    object.finish();
    let (name, low, high) = (name?, float(min.min(max)), float(max.max(min)));
    Some((
        name,
        quote!(rt::traits::Knob { name: #name, range: Range { min: #low, max: #high }, is_seed: #is_seed }),
    ))
}

/// A `Layer`.
pub(super) fn layer(node: Node<'_>, knobs: &[&str]) -> Option<TokenStream> {
    let mut object = node.object()?;
    let name = object.get("name").and_then(Node::str).unwrap_or_default();
    let masks =
        object.get("masks").into_iter().flat_map(Node::list).filter_map(|it| paint(it, knobs));
    let op = option(object.get("op").and_then(|it| paint(it, knobs)));
    object.finish();
    Some(quote!(rt::traits::Layer { name: #name, masks: &[#(#masks),*], op: #op }))
}

fn paint(node: Node<'_>, knobs: &[&str]) -> Option<TokenStream> {
    let mut object = node.object()?;
    let kind = object.require("type")?.str()?;
    let params = params(object.rest(), knobs);
    Some(quote!(rt::traits::Paint { kind: #kind, params: #params }))
}

fn params<'a>(members: impl Iterator<Item = Node<'a>>, knobs: &[&str]) -> TokenStream {
    let pairs = members.filter_map(|member| {
        let (key, value) = (member.key(), param(member, knobs)?);
        Some(quote!((#key, #value)))
    });
    quote!(&[#(#pairs),*])
}

fn param(node: Node<'_>, knobs: &[&str]) -> Option<TokenStream> {
    let (variant, value) = match node.value() {
        Value::Null => return None,
        Value::Bool(flag) => (quote!(Flag), quote!(#flag)),
        Value::Number(_) => {
            (quote!(Number), quote::ToTokens::into_token_stream(float(node.f32()?)))
        }
        Value::Object(_) => (quote!(Map), params(node.entries(), knobs)),
        Value::List(_) => {
            let items = node.children().filter_map(|it| param(it, knobs));
            (quote!(List), quote!(&[#(#items),*]))
        }
        Value::String(text) => match (text.strip_prefix('$'), color(text)) {
            (Some(name), _) => {
                let Some(at) = knobs.iter().position(|it| *it == name) else {
                    node.unknown(Code::UnknownValue, "knob", name, knobs.iter().copied());
                    return None;
                };
                (quote!(Knob), quote!(#at))
            }
            (_, Some(rgb)) => (quote!(Color), quote::ToTokens::into_token_stream(int(rgb))),
            _ => (quote!(Text), quote::ToTokens::into_token_stream(&**text)),
        },
    };
    Some(quote!(rt::traits::Param::#variant(#value)))
}
