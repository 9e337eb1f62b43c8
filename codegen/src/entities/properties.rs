//! The properties that an entity's description declares.

use proc_macro2::TokenStream;
use quote::quote;

use crate::context::{Cx, PropertyType};
use crate::emit::{float, int};
use crate::json::{Json, Node, Object, Value};
use crate::schema::Type;
use crate::{Code, fields};

/// The game's limits. Past them it refuses a property; mobkiln warns and keeps it.
const GAME_MAX_PROPERTIES: usize = 32;
const GAME_MAX_ENUM_VALUES: usize = 16;

/// A property's slot has 8 bits. A file with more is an error.
const MAX_PROPERTIES: usize = 255;

/// Declares the properties under `node` in the entity's scope, and gives their `PropertyDef`s.
pub(super) fn lower<'a>(cx: &mut Cx<'a>, node: Option<Node<'a>>) -> TokenStream {
    let mut definitions = Vec::new();
    for (index, member) in node.into_iter().flat_map(Node::entries).enumerate() {
        if index == GAME_MAX_PROPERTIES {
            let message =
                format!("the game allows an entity only {GAME_MAX_PROPERTIES} properties");
            member.warn_key(Code::InvalidProperty, message);
        } else if index == MAX_PROPERTIES {
            member.error(
                Code::Limit,
                format!("an entity can have at most {MAX_PROPERTIES} properties"),
            );
            break;
        }
        match property(cx, member) {
            Some(definition) => definitions.push(definition),
            None => cx.entity.faulty_properties.push(member.key()),
        }
    }
    quote!(&[#(#definitions),*])
}

fn property<'a>(cx: &mut Cx<'a>, node: Node<'a>) -> Option<TokenStream> {
    let typed = crate::legacy::typed_property(node);
    let mut object = typed.as_ref().map_or(node, |json| node.with(json)).object()?;
    let values = property_type(&mut object, node)?;
    let default = default(cx, &values, object.require("default"), node)?;
    let client_sync = object.get("client_sync").and_then(Node::bool).unwrap_or(false);
    object.finish();
    let allowed = match &values {
        PropertyType::Bool => quote!(Bool),
        &PropertyType::Int { min, max } => {
            let [min, max] = [min, max].map(int);
            quote!(Int(IntRange { min: #min, max: #max }))
        }
        &PropertyType::Float { min, max } => {
            let [min, max] = [min, max].map(float);
            quote!(Float(Range { min: #min, max: #max }))
        }
        PropertyType::Enum(names) => {
            let ids = names.iter().map(|name| cx.enum_values.intern(name));
            quote!(Enum(&[#(#ids),*]))
        }
    };
    cx.entity.properties.insert(node.key(), values);
    let (id, line) = (cx.properties.intern(node.key()), int(cx.line(node)));
    Some(quote!(PropertyDef {
        id: #id,
        values: PropertyType::#allowed,
        default: #default,
        client_sync: #client_sync,
        line: #line
    }))
}

/// An enum's names are borrowed from `written`, which outlives an upgraded `object`.
fn property_type<'a>(object: &mut Object<'_>, written: Node<'a>) -> Option<PropertyType<'a>> {
    type Read = for<'a> fn(&mut Object<'_>, Node<'a>) -> Option<PropertyType<'a>>;
    const TYPES: &[(&str, Read)] = &[
        ("bool", |_, _| Some(PropertyType::Bool)),
        ("int", |object, _| {
            let range = object.require("range").and_then(Node::int_range);
            let (min, max) = range.unwrap_or((i32::MIN, i32::MAX));
            Some(PropertyType::Int { min, max })
        }),
        ("float", |object, _| {
            let (min, max) =
                object.require("range").and_then(Node::range).unwrap_or((f32::MIN, f32::MAX));
            Some(PropertyType::Float { min, max })
        }),
        ("enum", |object, written| {
            object.require("values")?;
            enum_values(written.peek("values")?).map(PropertyType::Enum)
        }),
    ];
    object.require("type")?.choice("property type", TYPES)?(object, written)
}

fn enum_values(node: Node<'_>) -> Option<Vec<&str>> {
    let mut names = indexmap::IndexSet::new();
    for item in node.list() {
        if let Some(name) = item.str().filter(|name| !names.insert(*name)) {
            item.warn(Code::InvalidProperty, format!("`{name}` is listed twice"));
        }
    }
    if !(1..=GAME_MAX_ENUM_VALUES).contains(&names.len()) {
        let message = format!("the game allows an enum 1 to {GAME_MAX_ENUM_VALUES} values");
        node.warn(Code::InvalidProperty, message);
    }
    (!names.is_empty()).then(|| names.into_iter().collect())
}

/// The `Molang` that gives a property's first value. A faulty one gives the allowed value nearest 0.
fn default(
    cx: &mut Cx<'_>,
    values: &PropertyType<'_>,
    given: Option<Node<'_>>,
    property: Node<'_>,
) -> Option<TokenStream> {
    let molang = Type::Leaf("Molang".to_owned());
    let constant = |number| Json::new(Value::Number(number), property.span());
    let given = given.and_then(|node| {
        let number = match (values, node.value()) {
            (&PropertyType::Int { min, max }, Value::Number(_)) => {
                node.i32_within(min, max)?.into()
            }
            (&PropertyType::Float { min, max }, Value::Number(number))
                if !(min..=max).contains(&(*number as f32)) =>
            {
                node.f64_within(min.into(), max.into())?
            }
            (PropertyType::Enum(names), Value::String(text))
                if !text.contains(['\'', '.', '(']) || names.contains(&&**text) =>
            {
                let position = names.iter().position(|name| *name == &**text);
                if position.is_none() {
                    node.unknown(Code::UnknownValue, "value", text, names.iter().copied());
                }
                position? as f64
            }
            (PropertyType::Enum(names), Value::String(_)) => {
                return crate::molang::choice(cx, node, names);
            }
            _ => return fields::lower(cx, &molang, node),
        };
        fields::lower(cx, &molang, property.with(&constant(number)))
    });
    given.or_else(|| fields::absent(cx, &molang, property))
}
