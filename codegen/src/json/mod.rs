//! JSON values that know where they were written, and lenient ways to read them.

mod edit;
mod node;
mod object;
mod parse;
mod read;
mod report;
mod strict;
#[cfg(test)]
mod tests;
mod tokens;
mod yaml;

use smol_str::SmolStr;

pub(crate) use node::Node;
pub(crate) use object::{Object, is_spelling_of};
pub(crate) use parse::{ParseError, Parsed, parse, size_when_parsed};
pub(crate) use report::vanilla_not_checked;
pub(crate) use tokens::token_length;
pub(crate) use yaml::parse_yaml;

/// A place in one of the stack's files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Span {
    /// The file's index in the stack.
    pub file: u32,
    /// Bytes from the start of the file.
    pub offset: u32,
}

/// A parsed value. Each carries its own file, so trees from several files can be merged.
#[derive(Clone, Debug)]
pub(crate) struct Json {
    /// The key that it stands under; empty in a list.
    pub key: SmolStr,
    /// Where the key starts, or the value if there is no key.
    pub key_offset: u32,
    /// Where the value starts.
    pub span: Span,
    pub value: Value,
}

/// The content of a [`Json`].
#[derive(Clone, Debug)]
pub(crate) enum Value {
    Null,
    Bool(bool),
    /// Always finite.
    Number(f64),
    String(Box<str>),
    List(Vec<Json>),
    /// Members in file order, with distinct keys.
    Object(Vec<Json>),
}

impl Json {
    /// A value that the compiler made up, and that diagnostics blame on `span`.
    pub fn new(value: Value, span: Span) -> Self {
        Self { key: SmolStr::default(), key_offset: span.offset, span, value }
    }

    /// Parses text of our own, such as a default, as if all of it were written at `span`.
    pub fn literal(text: &str, span: Span) -> Option<Self> {
        let mut json = parse(text, span.file).ok()?.root;
        json.move_to(span);
        Some(json)
    }

    fn move_to(&mut self, span: Span) {
        (self.span, self.key_offset) = (span, span.offset);
        if let Value::List(children) | Value::Object(children) = &mut self.value {
            children.iter_mut().for_each(|child| child.move_to(span));
        }
    }

    /// The items of a list or the members of an object.
    pub fn children(&self) -> &[Json] {
        match &self.value {
            Value::List(children) | Value::Object(children) => children,
            _ => &[],
        }
    }

    /// The keys and indices that lead to the value at `offset`, joined by slashes.
    pub fn path_to(&self, offset: u32) -> String {
        let mut steps = Vec::new();
        let mut parent = self;
        while parent.span.offset < offset {
            let started = parent.children().partition_point(|child| child.key_offset <= offset);
            let Some(index) = started.checked_sub(1) else { break };
            let child = &parent.children()[index];
            steps.push(match parent.value {
                Value::Object(_) => child.key.to_string(),
                _ => index.to_string(),
            });
            parent = child;
        }
        steps.join("/")
    }
}
