//! Gives a mistake its line, its column and the source around it.

use super::File;
use crate::diagnostic::Excerpt;
use crate::{Code, Diagnostic, Severity, json};

/// How much of a line a diagnostic shows on each side, in characters. Minified files are one line.
const EXCERPT_CHARS: usize = 80;

/// Messages quote the pack, whose strings can be any length.
const MAX_MESSAGE_CHARS: usize = 400;

impl File<'_> {
    pub(super) fn diagnostic(
        self,
        offset: u32,
        severity: Severity,
        code: Code,
        message: &str,
    ) -> Diagnostic {
        let text = self.text_or_empty();
        let offset = text.floor_char_boundary(offset as usize);
        let line = self.line_at(offset as u32);
        let before = &text[self.line_starts()[line as usize - 1] as usize..offset];
        let column = before.chars().count();
        let shown = before.char_indices().nth_back(EXCERPT_CHARS).map_or(0, |(at, _)| at);
        let is_on_line = |c: &char| !matches!(c, '\n' | '\r');
        let rest: String =
            text[offset..].chars().take(EXCERPT_CHARS).take_while(is_on_line).collect();
        let (token, after) = rest.split_at(json::token_length(&rest));
        Diagnostic {
            severity,
            code,
            file: self.pack().display_path(self.path()),
            line,
            column: column as u32 + 1,
            message: mobkiln_facts::abridged(message, MAX_MESSAGE_CHARS),
            excerpt: Excerpt {
                before: before[shown..].into(),
                token: token.into(),
                after: after.into(),
            },
        }
    }
}
