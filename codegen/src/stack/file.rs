//! One file of a pack: its text, its parsed value, and places in it.

use std::cell::OnceCell;

use super::folder::has_extension;
use super::{Pack, Stack, Version};
use crate::json::{self, Node, ParseError, Parsed, Span};
use crate::{Code, Severity};

/// The extensions of YAML files.
pub(super) const YAML: &[&str] = &["yaml", "yml"];

/// A file's content, or why it could not be read.
pub(super) type Text = Result<String, (Code, String)>;

pub(super) struct Source {
    pub pack: usize,
    pub path: String,
    pub is_left_out: bool,
    pub key: String,
    text: Text,
    parsed: OnceCell<Result<Parsed, ParseError>>,
    line_starts: OnceCell<Vec<u32>>,
}

impl Source {
    /// The stack's file number `index`. JSON is parsed now, on the reader's thread, except for
    /// recipes: they are most of a pack's files, and few of them matter to mobs.
    pub fn new(index: usize, pack: usize, path: String, text: Text) -> Self {
        let key = path.to_lowercase();
        let parsed = match &text {
            Ok(text) if key.ends_with(".json") && !key.starts_with("recipes/") => {
                OnceCell::from(json::parse(text, index as u32))
            }
            _ => OnceCell::new(),
        };
        Self { pack, path, is_left_out: false, key, text, parsed, line_starts: OnceCell::new() }
    }
}

/// A file on the stack.
#[derive(Clone, Copy)]
pub(crate) struct File<'a> {
    stack: &'a Stack,
    index: u32,
}

impl<'a> File<'a> {
    pub(super) fn new(stack: &'a Stack, index: u32) -> Self {
        Self { stack, index }
    }

    fn source(self) -> &'a Source {
        &self.stack.sources[self.index as usize]
    }

    pub(super) fn is_left_out(self) -> bool {
        self.source().is_left_out
    }

    /// Whether not even its text could be had.
    pub(super) fn is_unread(self) -> bool {
        self.source().text.is_err()
    }

    pub fn pack(self) -> &'a Pack {
        &self.stack.packs[self.source().pack]
    }

    pub fn is_in_pack_of(self, other: Self) -> bool {
        self.source().pack == other.source().pack
    }

    /// The message for a later file of its pack that defines `name` again.
    pub fn also_defines(self, name: &str) -> String {
        format!("`{name}` is also defined in {}; this file is used", self.path())
    }

    /// The path inside the pack, with forward slashes.
    pub fn path(self) -> &'a str {
        &self.source().path
    }

    /// The path in lower case, by which files are matched.
    pub fn key(self) -> &'a str {
        &self.source().key
    }

    /// The pack's name and the path: the same wherever the pack is kept.
    pub fn label(self) -> String {
        format!("{}/{}", self.pack().name, self.path())
    }

    /// The place `offset` bytes into this file.
    pub fn span(self, offset: usize) -> Span {
        Span { file: self.index, offset: offset as u32 }
    }

    /// Records a mistake `offset` bytes into this file.
    pub fn report(self, severity: Severity, code: Code, offset: usize, message: impl Into<String>) {
        self.stack.report(severity, code, self.span(offset), message.into());
    }

    /// The content. A file that could not be read is reported.
    pub fn text(self) -> Option<&'a str> {
        let report = |(code, why): &(Code, String)| self.report(Severity::Error, *code, 0, why);
        self.source().text.as_deref().map_err(report).ok()
    }

    pub(super) fn text_or_empty(self) -> &'a str {
        self.source().text.as_deref().unwrap_or_default()
    }

    /// The parsed content. A file that is not JSON is reported.
    pub fn json(self) -> Option<Node<'a>> {
        let text = self.text()?;
        let parse = if has_extension(self.key(), YAML) { json::parse_yaml } else { json::parse };
        let parsed = (self.source().parsed.get_or_init(|| parse(text, self.index)).as_ref())
            .map_err(|it| {
                self.report(Severity::Error, it.code, it.offset as usize, it.explain(text))
            })
            .ok()?;
        if let Some((offset, why)) = parsed.objection {
            self.report(Severity::Error, Code::Json5Syntax, offset as usize, why);
        }
        for (key, offset) in &parsed.duplicates {
            let message = format!("`{key}` appears earlier in this object; this value is used");
            self.report(Severity::Warning, Code::DuplicateKey, *offset as usize, message);
        }
        Some(Node::new(&parsed.root, self.stack))
    }

    /// The `format_version` at the top of the file, if it is written as text.
    pub(super) fn format_version(self) -> Option<Version> {
        let root = Node::new(&self.source().parsed.get()?.as_ref().ok()?.root, self.stack);
        Version::parse(root.peek("format_version")?.as_str()?)
    }

    /// The keys and indices that lead to the value at `offset`.
    pub fn path_to(self, offset: u32) -> String {
        let parsed = self.source().parsed.get().and_then(|parsed| parsed.as_ref().ok());
        parsed.map(|parsed| parsed.root.path_to(offset)).unwrap_or_default()
    }

    pub(super) fn line_starts(self) -> &'a [u32] {
        self.source().line_starts.get_or_init(|| {
            let text = self.text_or_empty();
            let breaks = text.match_indices(if text.contains('\n') { '\n' } else { '\r' });
            std::iter::once(0).chain(breaks.map(|(at, _)| at as u32 + 1)).collect()
        })
    }

    /// The line that holds `offset`, from 1.
    pub fn line_at(self, offset: u32) -> u32 {
        self.line_starts().partition_point(|&start| start <= offset) as u32
    }
}
