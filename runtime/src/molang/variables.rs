//! An entity's Molang variables, and the members of a struct.

use std::sync::Arc;

use super::{Text, Value};

/// How many values, at all depths, a struct may hold and still be assigned. Assigning a larger one
/// unsets the variable, so that a struct cannot be copied into itself without end.
pub const MAX_STRUCT_VALUES: usize = 256;

/// Values by name. An empty set allocates nothing, and copies share memory until one changes.
///
/// A path is a lower-case name followed by those of members: `v.home.x` is `home`, `x`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Variables(Option<Arc<Vec<(Text, Value)>>>);

impl Variables {
    /// No variables.
    pub const EMPTY: Self = Self(None);

    /// The variables, ordered by the hashes of their names.
    #[inline]
    pub fn entries(&self) -> &[(Text, Value)] {
        self.0.as_deref().map_or(&[], Vec::as_slice)
    }

    #[inline]
    fn find(&self, path: &[Text]) -> Option<&Value> {
        let (name, members) = path.split_first()?;
        let (_, value) = self.entries().iter().find(|(key, _)| key == name)?;
        match value {
            _ if members.is_empty() => Some(value),
            Value::Struct(inner) => inner.find(members),
            _ => None,
        }
    }

    /// The value at `path`.
    #[inline]
    pub fn get(&self, path: &[Text]) -> Value {
        self.find(path).cloned().unwrap_or_default()
    }

    /// The number at `path`, or 0.
    #[inline]
    pub fn number(&self, path: &[Text]) -> f32 {
        self.find(path).map_or(0.0, Value::number)
    }

    /// Assigns to `path`, creating the structs on the way.
    pub fn set(&mut self, path: &[Text], value: Value) {
        let Some((&name, members)) = path.split_first() else { return };
        let entries = Arc::make_mut(self.0.get_or_insert_default());
        let at = entries.binary_search_by_key(&name, |entry| entry.0).unwrap_or_else(|at| {
            entries.insert(at, (name, Value::Missing));
            at
        });
        entries[at].1.set(members, value);
    }

    fn count(&self) -> usize {
        let inside =
            |value: &Value| if let Value::Struct(inner) = value { inner.count() } else { 0 };
        self.entries().iter().map(|(_, value)| 1 + inside(value)).sum()
    }
}

impl Value {
    /// The member at `path`; itself if that is empty.
    #[inline]
    pub fn get(&self, path: &[Text]) -> Self {
        match self {
            _ if path.is_empty() => self.clone(),
            Self::Struct(members) => members.get(path),
            _ => Self::Missing,
        }
    }

    /// Assigns to the member at `path`, becoming a struct if need be; to itself if that is empty.
    pub fn set(&mut self, path: &[Text], value: Self) {
        match self {
            _ if path.is_empty() => *self = storable(value),
            Self::Struct(members) => members.set(path, value),
            _ => {
                *self = Self::Struct(Variables::EMPTY);
                self.set(path, value);
            }
        }
    }
}

fn storable(value: Value) -> Value {
    match value {
        Value::Number(number) => Value::Number(super::math::finite(number)),
        Value::Struct(members) if members.count() > MAX_STRUCT_VALUES => Value::Missing,
        value => value,
    }
}
