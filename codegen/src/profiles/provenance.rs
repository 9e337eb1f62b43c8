//! Which file each of a profile's values came from.

use proc_macro2::TokenStream;
use quote::quote;

use crate::context::Cx;
use crate::emit::{int, source};
use crate::json::Node;

/// How much of a value `mobkiln show` repeats, in characters.
const MAX_VALUE_CHARS: usize = 60;

/// The `patches` field of an `EntityDef`.
pub(crate) fn patches(cx: &Cx<'_>, identifier: &str) -> TokenStream {
    let mut rows = Vec::new();
    if let Some(profile) = cx.profile(identifier).filter(|_| cx.is_emitting()) {
        profile.children().for_each(|it| list(it, it.key(), &mut rows));
    }
    quote!(&[#(#rows),*])
}

fn list(node: Node<'_>, path: &str, rows: &mut Vec<TokenStream>) {
    if node.is_object() && node.children().len() > 0 {
        return node.children().for_each(|it| list(it, &format!("{path}/{}", it.key()), rows));
    }
    let value = mobkiln_facts::abridged(&node.json.to_plain().to_string(), MAX_VALUE_CHARS);
    let (source, line) = (source(node.file()), int(node.line()));
    rows.push(quote!(Patch { path: #path, value: #value, source: #source, line: #line }));
}
