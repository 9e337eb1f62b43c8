//! The one walker that turns JSON into a Rust expression of a schema type.

mod leaves;
mod variants;

use proc_macro2::TokenStream;
use quote::quote;

pub(crate) use leaves::leaf;
pub(crate) use variants::{variant, variant_path};

use crate::Code;
use crate::context::Cx;
use crate::emit::rust;
use crate::json::{Json, Node, Object, Value};
use crate::names::ident;
use crate::schema::{Field, Record, Schema, Type, runtime_path};

/// Lowers `node` as a `ty`.
pub(crate) fn lower(cx: &mut Cx<'_>, ty: &Type, node: Node<'_>) -> Option<TokenStream> {
    let schema = cx.schema;
    match ty {
        Type::Leaf(name) => (leaf(name)?.lower)(cx, node),
        Type::Option(_) if node.is_null() => Some(rust!(cx => None)),
        Type::Option(inner) if is_switch(schema, inner, node) && node.as_bool() == Some(false) => {
            Some(rust!(cx => None))
        }
        Type::Option(inner) => lower(cx, inner, node).map(|value| rust!(cx => Some(#value))),
        Type::List(inner) => {
            let items: Vec<_> = node.list().filter_map(|item| lower(cx, inner, item)).collect();
            Some(rust!(cx => &[#(#items),*]))
        }
        Type::Map(key, value) => {
            let objects = node.list().flat_map(Node::entries);
            let pairs = objects.filter_map(|member| {
                let key = lower(cx, key, member.with(&member.key_json()));
                let (value, key) = (lower(cx, value, member)?, key?);
                Some(rust!(cx => (#key, #value)))
            });
            let pairs: Vec<_> = pairs.collect();
            Some(rust!(cx => &[#(#pairs),*]))
        }
        Type::Record(path) => record(cx, &schema.records[path], node),
        Type::Enum(path) => {
            let declared = &schema.enums[path];
            let variant = variant(declared, node)?;
            Some(if cx.is_emitting() { variant_path(declared, variant) } else { cx.nothing() })
        }
    }
}

/// Whether `node` is a boolean that turns a record on or off, as old packs write `"douse_fire": true`.
fn is_switch(schema: &Schema, ty: &Type, node: Node<'_>) -> bool {
    node.as_bool().is_some()
        && matches!(ty, Type::Record(path) if !schema.records[path].json.has("shorthand"))
}

/// Lowers `node` as a struct expression, reporting keys that the record does not have.
pub(crate) fn record(cx: &mut Cx<'_>, declared: &Record, node: Node<'_>) -> Option<TokenStream> {
    let spelled_out = spell_out(cx.schema, declared, node);
    let node = spelled_out.as_ref().map_or(node, |json| node.with(json));
    let is_bare = node.is_null() || node.as_bool() == Some(true);
    let mut object = if is_bare { Object::new(node) } else { node.object()? };
    let value = record_in(cx, declared, &mut object);
    object.finish();
    value
}

/// The object that a record's shorthand stands for, if `node` is one.
pub(crate) fn spell_out(schema: &Schema, declared: &Record, node: Node<'_>) -> Option<Json> {
    if node.is_object() || node.is_null() {
        return None;
    }
    let field = declared.field(declared.json.str("shorthand")?)?;
    if let Type::Record(path) = &field.ty
        && field.json.has("flatten")
    {
        return spell_out(schema, &schema.records[path], node);
    }
    let member = Json { key: field.key().into(), ..node.json.clone() };
    Some(Json {
        key_offset: node.json.key_offset,
        ..Json::new(Value::Object(vec![member]), node.span())
    })
}

/// As [`record`], taking the record's keys from an object that may hold others.
pub(crate) fn record_in<'o, 'c: 'o>(
    cx: &mut Cx<'c>,
    declared: &'o Record,
    object: &mut Object<'o>,
) -> Option<TokenStream> {
    let (mut values, mut is_whole) = (Vec::new(), true);
    for declared_field in &declared.fields {
        let value = field(cx, declared, declared_field, object);
        is_whole &= value.is_some();
        values.extend(value.filter(|_| cx.is_emitting()));
    }
    if !is_whole || !cx.is_emitting() {
        return is_whole.then(|| cx.nothing());
    }
    let path = runtime_path(&declared.path);
    let names = declared.fields.iter().map(|field| ident(&field.name));
    Some(quote!(#path { #(#names: #values),* }))
}

fn field<'o, 'c: 'o>(
    cx: &mut Cx<'c>,
    record: &Record,
    field: &'o Field,
    object: &mut Object<'o>,
) -> Option<TokenStream> {
    if let Type::Record(path) = &field.ty
        && field.json.has("flatten")
    {
        return record_in(cx, &cx.schema.records[path], object);
    }
    let spellings = || std::iter::once(field.key()).chain(field.json.strings("alias"));
    let has_alias = field.json.has("alias");
    match if has_alias { object.any(&Vec::from_iter(spellings())) } else { object.get(field.key()) }
    {
        Some(node) => {
            if is_event(&field.ty) {
                cx.check_event_in(record, object.node, node);
            }
            if field.json.has("unsimulated") && !node.file().pack().is_vanilla {
                let message = format!("`{}` has no effect in mobkiln", field.key());
                node.warn_key(Code::UnsimulatedField, message);
            }
            given(cx, field, node).or_else(|| default(cx, field, node))
        }
        None => {
            if field.json.has("required") {
                object.require(field.key());
            }
            default(cx, field, object.node)
        }
    }
}

fn is_event(ty: &Type) -> bool {
    match ty {
        Type::Option(inner) => is_event(inner),
        _ => matches!(ty, Type::Leaf(name) if name == "EventId"),
    }
}

fn given(cx: &mut Cx<'_>, field: &Field, node: Node<'_>) -> Option<TokenStream> {
    let bound = |key| field.json.get(key).and_then(serde_json::Value::as_f64);
    if bound("min").is_none() && bound("max").is_none() {
        return lower(cx, &field.ty, node);
    }
    let mut clamped = node.json.clone();
    clamp(&mut clamped, node, bound("min").unwrap_or(f64::MIN), bound("max").unwrap_or(f64::MAX));
    lower(cx, &field.ty, node.with(&clamped))
}

/// Clamps every number in `json`, which covers ranges and lists too.
fn clamp(json: &mut Json, near: Node<'_>, min: f64, max: f64) {
    match &mut json.value {
        Value::List(children) | Value::Object(children) => {
            children.iter_mut().for_each(|child| clamp(child, near, min, max));
        }
        Value::String(text) if text.trim().parse::<f64>().is_err() => {}
        Value::Null | Value::Bool(_) => {}
        Value::Number(_) | Value::String(_) => {
            if let Some(number) = near.with(json).f64_within(min, max) {
                json.value = Value::Number(number);
            }
        }
    }
}

/// The value of a field that the pack leaves out, if it has one.
fn default(cx: &mut Cx<'_>, field: &Field, near: Node<'_>) -> Option<TokenStream> {
    let key = std::ptr::from_ref(field);
    if let Some(known) = cx.defaults.get(&key) {
        return known.clone();
    }
    let value = match field.json.get("default") {
        Some(json) => literal(cx, &field.ty, &json.to_string(), near),
        None => absent(cx, &field.ty, near),
    };
    let value = value.map(|value| if cx.is_emitting() { value } else { cx.nothing() });
    cx.defaults.insert(key, value.clone());
    value
}

/// Lowers JSON text of our own. What it names need not exist in every stack, so nothing is reported.
fn literal(cx: &mut Cx<'_>, ty: &Type, text: &str, near: Node<'_>) -> Option<TokenStream> {
    let json = Json::literal(text, near.span())?;
    cx.stack.quietly(|| lower(cx, ty, near.with(&json)))
}

/// The value of a `ty` when neither the pack nor the field gives one.
pub(crate) fn absent(cx: &mut Cx<'_>, ty: &Type, near: Node<'_>) -> Option<TokenStream> {
    match ty {
        Type::Leaf(name) => literal(cx, ty, leaf(name)?.absent?, near),
        Type::Enum(path) => {
            let declared = &cx.schema.enums[path];
            Some(variant_path(declared, declared.variants.first()?))
        }
        _ => literal(cx, ty, "null", near),
    }
}
