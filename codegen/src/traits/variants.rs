//! Variant files: spawn presets.

use proc_macro2::TokenStream;
use quote::quote;

use super::reader::{Names, Reader, not_simulated};
use super::relations::{Links, links};
use super::signal::constant;
use crate::context::Cx;
use crate::emit::int;
use crate::json::{Json, Node, Object, Value};

pub(super) struct Variant<'a> {
    pub root: Node<'a>,
    /// The path of its static.
    pub path: TokenStream,
    pub traits: Links<'a>,
}

pub(super) fn read<'a>(cx: &mut Cx<'a>, names: &Names, id: &str, root: Node<'a>) -> Variant<'a> {
    cx.enter_module("variant", id, root);
    let mut object = Object::new(root);
    object.ignore(&["id"]);
    let traits = links(object.get("traits"), names);
    let mut spawn = object.get("spawn").and_then(Node::object);
    object.finish();
    let mut take = |key| spawn.as_mut()?.get(key);
    let weight = int(take("weight").and_then(|it| it.i32_within(0, i32::MAX)).unwrap_or(1));
    take("group_size")
        .inspect(|&it| not_simulated(it, "the mob's spawn rule sets the size of a herd"));
    let clauses = spawn.into_iter().flat_map(Object::rest).map(|it| it.json.clone());
    let mut reader = Reader::new(cx, names, id);
    let when =
        reader.condition(root.with(&Json::new(Value::Object(clauses.collect()), root.span())));
    let when = if reader.is_disabled { constant(0.0) } else { when };
    let value = quote!(rt::traits::Variant { id: #id, when: #when, weight: #weight });
    Variant {
        root,
        path: cx.define_static("variant", None, quote!(rt::traits::Variant), value),
        traits,
    }
}
