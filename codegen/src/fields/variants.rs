//! Reads the variants of the schema's enums.

use proc_macro2::TokenStream;
use quote::quote;

use crate::Code;
use crate::json::{Node, Value};
use crate::names::ident;
use crate::schema::{Enum, Variant, runtime_path};

/// How many choices a message lists when none is close to what was written.
const MAX_LISTED_VARIANTS: usize = 12;

/// The variant that `node` names: by name or alias in any letter case, by code or by boolean.
pub(crate) fn variant<'s>(declared: &'s Enum, node: Node<'_>) -> Option<&'s Variant> {
    let matches = |variant: &&Variant| match node.value() {
        Value::String(text) => {
            let is_named = |name: &str| name.eq_ignore_ascii_case(text);
            is_named(&variant.key)
                || variant.json.strings("alias").any(is_named)
                || variant.json.get("boolean").is_some_and(|flag| is_named(&flag.to_string()))
        }
        Value::Number(code) => variant.json.get("code").and_then(|it| it.as_f64()) == Some(*code),
        Value::Bool(flag) => variant.json.get("boolean").and_then(|it| it.as_bool()) == Some(*flag),
        _ => false,
    };
    declared.variants.iter().find(matches).or_else(|| {
        let keys = || declared.variants.iter().map(|variant| variant.key.as_str());
        let mut choices: Vec<_> =
            keys().take(MAX_LISTED_VARIANTS).map(|key| format!("`{key}`")).collect();
        choices.extend(keys().nth(MAX_LISTED_VARIANTS).map(|_| "…".to_owned()));
        let choices = format!("one of {}", choices.join(", "));
        let Some(text) = node.as_str() else { return node.expected(&choices) };
        let hint = mobkiln_facts::closest(text, keys())
            .map_or_else(|| format!("expected {choices}"), |key| format!("did you mean `{key}`?"));
        node.warn(Code::UnknownValue, format!("unknown value `{text}`; {hint}"));
        None
    })
}

/// How generated code names `variant`.
pub(crate) fn variant_path(declared: &Enum, variant: &Variant) -> TokenStream {
    let (path, name) = (runtime_path(&declared.path), ident(&variant.name));
    quote!(#path::#name)
}
