//! Entity properties.

use crate::prelude::*;

/// A property as an entity's description declares it.
#[derive(Debug)]
pub struct PropertyDef {
    /// Its name.
    pub id: PropertyId,
    /// Its type and the values that it allows.
    pub values: PropertyType,
    /// Its first value. For an enum, the expression gives a position in the list of values.
    pub default: Molang,
    /// Whether clients are told of it.
    pub client_sync: bool,
    /// Its line in the entity's file.
    pub line: u32,
}

/// The values that a property allows.
#[derive(Clone, Copy, Debug)]
pub enum PropertyType {
    /// True or false.
    Bool,
    /// A whole number.
    Int(IntRange),
    /// Any number.
    Float(Range),
    /// One of a list of names.
    Enum(&'static [EnumValueId]),
}

/// The value of a property.
#[derive(Clone, Copy, Debug, PartialEq, State)]
pub enum PropertyValue {
    /// Of a `bool` property.
    Bool(bool),
    /// Of an `int` property.
    Int(i32),
    /// Of a `float` property.
    Float(f32),
    /// Of an `enum` property.
    Enum(EnumValueId),
}

impl PropertyType {
    /// The allowed value nearest to a Molang result. For an enum that is a position in its list.
    pub fn nearest(self, number: f32) -> PropertyValue {
        match self {
            Self::Bool => PropertyValue::Bool(number != 0.0),
            Self::Int(range) => PropertyValue::Int((number as i32).min(range.max).max(range.min)),
            Self::Float(range) => PropertyValue::Float(number.min(range.max).max(range.min)),
            Self::Enum(values) => {
                PropertyValue::Enum(values[(number as usize).min(values.len() - 1)])
            }
        }
    }

    /// The allowed value that `text` spells.
    pub fn parse(self, registry: &Registry, text: &str) -> Option<PropertyValue> {
        self.admit(match self {
            Self::Bool => PropertyValue::Bool(text.parse().ok()?),
            Self::Int(_) => PropertyValue::Int(text.parse().ok()?),
            Self::Float(_) => PropertyValue::Float(text.parse().ok()?),
            Self::Enum(_) => PropertyValue::Enum(EnumValueId(registry.enum_values.find(text)?)),
        })
    }

    /// `value` clamped to the range; none if it has another type or is not in the list.
    pub(crate) fn admit(self, value: PropertyValue) -> Option<PropertyValue> {
        match (self, value) {
            (Self::Bool, PropertyValue::Bool(_)) => Some(value),
            (Self::Int(range), PropertyValue::Int(number)) => {
                Some(PropertyValue::Int(number.min(range.max).max(range.min)))
            }
            (Self::Float(_), PropertyValue::Float(number)) => Some(self.nearest(number)),
            (Self::Enum(values), PropertyValue::Enum(id)) => values.contains(&id).then_some(value),
            _ => None,
        }
    }
}

impl PropertyValue {
    /// The value as a pack would write it, without quotes.
    pub fn text(self, registry: &Registry) -> String {
        match self {
            Self::Bool(flag) => flag.to_string(),
            Self::Int(number) => number.to_string(),
            Self::Float(number) => number.to_string(),
            Self::Enum(id) => registry.enum_values.name(id.0).to_owned(),
        }
    }
}
