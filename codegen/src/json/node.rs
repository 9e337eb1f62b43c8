//! A cursor over a file's values.

use super::{Json, Span, Value};
use crate::stack::{File, Stack};

/// A value, its place, and the means to report a mistake there.
///
/// `as_*`, `is_*` and [`Node::peek`] look without reporting. The readers named after a type
/// (`f32`, `str`, `object`, `range`…) report a value that they refuse.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    pub json: &'a Json,
    pub(super) stack: &'a Stack,
}

impl<'a> Node<'a> {
    pub fn new(json: &'a Json, stack: &'a Stack) -> Self {
        Self { json, stack }
    }

    /// A cursor over another value of the same stack, such as a made-up one.
    pub fn with<'b>(self, json: &'b Json) -> Node<'b>
    where
        'a: 'b,
    {
        Node { json, stack: self.stack }
    }

    pub fn value(self) -> &'a Value {
        &self.json.value
    }

    /// The key that this value stands under; empty in a list.
    pub fn key(self) -> &'a str {
        &self.json.key
    }

    /// The key as a string value, for keys that are themselves names to read or to blame.
    pub fn key_json(self) -> Json {
        Json::new(Value::String(self.key().into()), self.key_span())
    }

    pub fn span(self) -> Span {
        self.json.span
    }

    pub(super) fn key_span(self) -> Span {
        Span { offset: self.json.key_offset, ..self.json.span }
    }

    pub fn file(self) -> File<'a> {
        self.stack.file(self.span())
    }

    /// The line of the key, or of the value if there is none; from 1.
    pub fn line(self) -> u32 {
        self.file().line_at(self.json.key_offset)
    }

    /// Where a byte offset into this string is in the file; its start if escapes come before that.
    pub fn offset_within(self, at: usize) -> usize {
        let quote_mark = self.span().offset as usize;
        let written =
            self.file().text().and_then(|text| text.get(quote_mark + 1..quote_mark + 1 + at));
        let is_verbatim = written.is_some() && written == self.as_str().and_then(|it| it.get(..at));
        if is_verbatim { quote_mark + 1 + at } else { quote_mark }
    }

    /// The keys and indices that lead here, joined by slashes.
    pub fn path(self) -> String {
        self.file().path_to(self.span().offset)
    }

    pub fn as_str(self) -> Option<&'a str> {
        if let Value::String(text) = self.value() { Some(text) } else { None }
    }

    pub fn as_f64(self) -> Option<f64> {
        if let Value::Number(number) = self.value() { Some(*number) } else { None }
    }

    pub fn as_bool(self) -> Option<bool> {
        if let Value::Bool(flag) = self.value() { Some(*flag) } else { None }
    }

    pub fn is_null(self) -> bool {
        matches!(self.value(), Value::Null)
    }

    pub fn is_list(self) -> bool {
        matches!(self.value(), Value::List(_))
    }

    pub fn is_object(self) -> bool {
        matches!(self.value(), Value::Object(_))
    }

    /// The member called `key`, unless it is null.
    pub fn peek(self, key: &str) -> Option<Self> {
        self.children().find(|member| member.key() == key && !member.is_null())
    }

    /// The items of a list or the members of an object.
    pub fn children(self) -> impl ExactSizeIterator<Item = Self> + Clone + use<'a> {
        self.json.children().iter().map(move |json| self.with(json))
    }
}
