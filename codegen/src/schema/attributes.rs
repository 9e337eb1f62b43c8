//! Reads attributes and doc comments.

use proc_macro2::{TokenStream, TokenTree};
use syn::{Attribute, Expr, ExprLit, Lit, Meta};

use super::Attributes;

/// The keys of every `#[name(…)]` among `attributes`. A string without a key goes under `name`.
pub(super) fn keys(attributes: &[Attribute], name: &str) -> Result<Attributes, String> {
    let mut keys = Attributes::default();
    for attribute in attributes.iter().filter(|attribute| is_named(attribute, name)) {
        let Meta::List(list) = &attribute.meta else { continue };
        let tokens: Vec<_> = list.tokens.clone().into_iter().collect();
        let is_comma =
            |token: &TokenTree| matches!(token, TokenTree::Punct(mark) if mark.as_char() == ',');
        for entry in tokens.split(is_comma) {
            let (key, value) = match entry {
                [] => continue,
                [TokenTree::Ident(key)] => (key.to_string(), None),
                [TokenTree::Ident(key), _equals, value @ ..] => {
                    (key.to_string(), Some(json(value)?))
                }
                value => ("name".to_owned(), Some(json(value)?)),
            };
            keys.0.entry(key).or_default().extend(value);
        }
    }
    Ok(keys)
}

fn json(tokens: &[TokenTree]) -> Result<serde_json::Value, String> {
    let tokens: TokenStream = tokens.iter().cloned().collect();
    if let Ok(text) = syn::parse2::<syn::LitStr>(tokens.clone()) {
        return Ok(text.value().into());
    }
    let text = tokens.to_string().replace("- ", "-");
    let is_number = text.starts_with(|c: char| c.is_ascii_digit() || c == '-');
    let text = if is_number { text.replace('_', "") } else { text };
    serde_json::from_str(&text).map_err(|_| format!("`{text}` is not JSON"))
}

/// Whether the attribute's path ends in `name`.
pub(super) fn is_named(attribute: &Attribute, name: &str) -> bool {
    attribute.path().segments.last().is_some_and(|segment| segment.ident == name)
}

pub(super) fn derives_json(attributes: &[Attribute]) -> bool {
    let is_json = |token| matches!(token, TokenTree::Ident(name) if name == "Json");
    let derives = attributes.iter().filter(|attribute| is_named(attribute, "derive"));
    derives
        .filter_map(|it| it.meta.require_list().ok())
        .any(|it| it.tokens.clone().into_iter().any(is_json))
}

pub(super) fn docs(attributes: &[Attribute]) -> String {
    let line = |attribute: &Attribute| match &attribute.meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => {
            let text = text.value();
            Some(text.strip_prefix(' ').unwrap_or(&text).to_owned())
        }
        _ => None,
    };
    let lines = attributes.iter().filter(|attribute| is_named(attribute, "doc"));
    lines.filter_map(line).collect::<Vec<_>>().join("\n")
}
