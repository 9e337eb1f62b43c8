//! A cursor over a file's values.

use super::{Json, Span, Value};
use crate::diagnostic::{did_you_mean, namespace};
use crate::stack::{File, Stack};
use crate::{Code, Severity};

/// A value, its place, and the means to report a mistake there.
///
/// `as_*`, `is_*` and [`Node::peek`] look without reporting. The readers named after a type
/// (`f32`, `str`, `object`, `range`…) report a value that they refuse.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    pub json: &'a Json,
    stack: &'a Stack,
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
        Json::new(Value::String(self.json.key.clone()), self.key_span())
    }

    pub fn span(self) -> Span {
        self.json.span
    }

    fn key_span(self) -> Span {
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

    /// Reports something that the game would log and play on with.
    pub fn warn(self, code: Code, message: impl Into<String>) {
        self.stack.report(Severity::Warning, code, self.span(), message.into());
    }

    /// As [`Node::warn`], pointing at the key.
    pub fn warn_key(self, code: Code, message: impl Into<String>) {
        self.stack.report(Severity::Warning, code, self.key_span(), message.into());
    }

    /// Reports something that keeps the file from loading at all.
    pub fn error(self, code: Code, message: impl Into<String>) {
        self.stack.report(Severity::Error, code, self.span(), message.into());
    }

    /// Warns "unknown `what` `name`", suggesting the closest of `known`.
    pub fn unknown<'k>(
        self,
        code: Code,
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = &'k str>,
    ) {
        self.warn(code, format!("unknown {what} `{name}`{}", self.hint(name, known)));
    }

    /// As [`Node::unknown`], for a sort of name that Mojang's pack defines. While that is not on
    /// the stack, a name that could be its own, and is no near miss, gets the benefit of the doubt.
    pub fn unknown_unless_vanilla<'k>(
        self,
        code: Code,
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = &'k str>,
    ) {
        let hint = self.hint(name, known);
        if !(hint.is_empty() && namespace(name) == "minecraft" && self.leaves_to_vanilla(name)) {
            self.warn(code, format!("unknown {what} `{name}`{hint}"));
        }
    }

    /// Whether `name` cannot be checked for want of Mojang's pack. That is said once for a stack.
    pub fn leaves_to_vanilla(self, name: &str) -> bool {
        let is_unchecked = !self.stack.has_vanilla();
        if is_unchecked {
            self.warn(Code::VanillaNotChecked, vanilla_not_checked(name));
        }
        is_unchecked
    }

    /// Whether a warning here is worth the search for what was meant.
    pub fn wants_hints(self) -> bool {
        self.stack.wants_hints(self.span())
    }

    /// "; did you mean `x`?" if one of `known` is close to `name`, else nothing.
    pub fn hint<'k>(self, name: &str, known: impl IntoIterator<Item = &'k str>) -> String {
        if self.wants_hints() { did_you_mean(name, known) } else { String::new() }
    }

    /// Warns "expected `what`, found …", and gives the `None` that a reader then returns.
    pub fn expected<T>(self, what: &str) -> Option<T> {
        let found = match self.value() {
            Value::Null => "null".to_owned(),
            Value::Bool(flag) => format!("`{flag}`"),
            Value::Number(number) => format!("`{number}`"),
            Value::String(text) => format!("the string \"{text}\""),
            Value::List(items) => format!("a list of {}", items.len()),
            Value::Object(_) => "an object".to_owned(),
        };
        self.warn(Code::WrongType, format!("expected {what}, found {found}"));
        None
    }
}

/// The message of [`Code::VanillaNotChecked`].
pub(crate) fn vanilla_not_checked(name: &str) -> String {
    format!(
        "references to vanilla, such as `{name}`, were not checked; \
         stack the vanilla pack underneath, with `--base` or in MOBKILN_PACKS"
    )
}
