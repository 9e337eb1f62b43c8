//! Reads a test's `domain` and `value`.

use quote::ToTokens;

use super::tree::{Argument, Known};
use crate::Code;
use crate::context::{Cx, PropertyType};
use crate::emit::{int, rust};
use crate::fields;
use crate::json::{Json, Node, Value};
use crate::schema::{Enum, Type};

/// Reads `node` as the type that a test's signature calls `ty`.
pub(super) fn read<'a>(cx: &mut Cx<'a>, ty: &str, node: Node<'_>) -> Option<Argument<'a>> {
    let mut leaf = |name: &str, node| fields::lower(cx, &Type::Leaf(name.to_owned()), node);
    let tokens = match ty {
        "bool" => return node.bool().map(|flag| boolean(cx, flag)),
        "i32" => return Some(pattern(int(node.i32()?))),
        "EnumValueId" => return Some(pattern(cx.enum_values.intern(node.str()?))),
        "FamilyId" => {
            let family = cx.family(node)?;
            cx.check_family(node);
            let (tokens, identity) = (rust!(cx => #family), family.id.to_string());
            return Some(Argument { tokens, identity, known: Known::Family(family) });
        }
        "&str" => leaf("str", node)?,
        "ItemTag" => {
            let item = Json::object([("item_tag", node.json.clone())], node.span());
            fields::lower(cx, &Type::Leaf("ItemMatch".to_owned()), node.with(&item))?
        }
        _ if fields::leaf(ty).is_some() => leaf(ty, node)?,
        _ => {
            let declared = cx.schema.enum_named(ty)?;
            let name = &fields::variant(declared, node)?.name;
            return Some(variant(
                declared,
                declared.variants.iter().position(|it| it.name == *name)?,
            ));
        }
    };
    let identity = match node.value() {
        _ if cx.is_emitting() => tokens.to_string(),
        Value::List(_) | Value::Object(_) => format!("{:?}", node.span()),
        _ => text(cx, ty, node),
    };
    Some(Argument { tokens, identity, known: Known::Nothing })
}

/// What a test means by leaving out an argument of this type, if it may.
pub(super) fn omitted<'a>(cx: &Cx<'a>, ty: &str) -> Option<Argument<'a>> {
    match ty {
        "bool" => Some(boolean(cx, true)),
        "Location" => Some(variant(cx.schema.enum_named(ty)?, 0)),
        _ => None,
    }
}

fn boolean<'a>(cx: &Cx<'_>, flag: bool) -> Argument<'a> {
    Argument { tokens: rust!(cx => #flag), identity: flag.to_string(), known: Known::Bool(flag) }
}

fn pattern<'a>(constant: impl ToTokens) -> Argument<'a> {
    let tokens = constant.into_token_stream();
    Argument { identity: tokens.to_string(), tokens, known: Known::Pattern }
}

fn variant(declared: &Enum, position: usize) -> Argument<'_> {
    let variant = &declared.variants[position];
    let (tokens, identity) = (fields::variant_path(declared, variant), variant.name.clone());
    Argument { tokens, identity, known: Known::Variant(declared, position) }
}

/// An argument that [`read`] accepted, as a person would write it.
pub(super) fn text(cx: &Cx<'_>, ty: &str, node: Node<'_>) -> String {
    match node.value() {
        Value::String(text) => text.to_string(),
        Value::Bool(flag) => flag.to_string(),
        Value::Number(number) => cx
            .schema
            .enum_named(ty)
            .and_then(|declared| fields::variant(declared, node))
            .map_or_else(|| number.to_string(), |variant| variant.key.clone()),
        _ => "…".to_owned(),
    }
}

/// Warns if the entity being lowered has no such property, has it with a type other than `ty`,
/// or does not list `value` for it.
pub(super) fn check_own_property(cx: &Cx<'_>, ty: &str, name: Node<'_>, value: Option<Node<'_>>) {
    let Some(written) = name.as_str().filter(|_| !cx.entity.id.is_empty()) else { return };
    let Some((_, declared)) = cx.own_property(written, name) else { return };
    let (wanted, test) = match declared {
        PropertyType::Bool => ("bool", "bool_property"),
        PropertyType::Int { .. } => ("i32", "int_property"),
        PropertyType::Float { .. } => ("f32", "float_property"),
        PropertyType::Enum(_) => ("EnumValueId", "enum_property"),
    };
    if ty != wanted {
        name.warn(Code::WrongType, format!("`{written}` has another type; test it with `{test}`"));
    } else if let (PropertyType::Enum(values), Some(value)) = (declared, value)
        && let Some(text) = value.as_str().filter(|text| !values.contains(text))
    {
        value.unknown(Code::UnknownEnumValue, "enum value", text, values.iter().copied());
    }
}
