//! Building and changing values.

use super::{Json, Span, Value, is_spelling_of};

impl Json {
    /// An object of made-up members, blamed on `span`.
    pub fn object<'k>(members: impl IntoIterator<Item = (&'k str, Json)>, span: Span) -> Self {
        let members = members.into_iter().map(|(key, json)| Self { key: key.into(), ..json });
        Self::new(Value::Object(members.collect()), span)
    }

    /// A made-up string, blamed on `span`.
    pub fn text(text: &str, span: Span) -> Self {
        Self::new(Value::String(text.into()), span)
    }

    /// A copy that stands under no key, as in a list.
    pub fn unkeyed(&self) -> Self {
        Self { key: Default::default(), ..self.clone() }
    }

    /// The items of a list or the members of an object.
    pub fn children_mut(&mut self) -> &mut [Self] {
        match &mut self.value {
            Value::List(children) | Value::Object(children) => children,
            _ => &mut [],
        }
    }

    /// The member called `key`, which is added as null if absent. Anything else becomes an object first.
    pub fn entry(&mut self, key: &str) -> &mut Self {
        let mut members = match std::mem::replace(&mut self.value, Value::Null) {
            Value::Object(members) => members,
            _ => Vec::new(),
        };
        let at = members.iter().position(|it| is_spelling_of(&it.key, key)).unwrap_or_else(|| {
            members.push(Self { key: key.into(), ..Self::new(Value::Null, self.span) });
            members.len() - 1
        });
        self.value = Value::Object(members);
        &mut self.children_mut()[at]
    }

    /// The same value without its places.
    pub fn to_plain(&self) -> serde_json::Value {
        match &self.value {
            Value::Null => serde_json::Value::Null,
            Value::Bool(flag) => (*flag).into(),
            Value::Number(number) if *number == f64::from(*number as i32) => {
                (*number as i32).into()
            }
            Value::Number(number) => (*number).into(),
            Value::String(text) => text.as_ref().into(),
            Value::List(items) => items.iter().map(Self::to_plain).collect(),
            Value::Object(members) => members.iter().map(|it| (&*it.key, it.to_plain())).collect(),
        }
    }
}
