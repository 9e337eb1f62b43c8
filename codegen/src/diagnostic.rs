//! Mistakes found in packs.

use serde::Serialize;

use crate::Code;

/// How bad a mistake is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The file cannot be loaded at all.
    Error,
    /// The game would log it and play on, and so does mobkiln.
    Warning,
}

/// One mistake, and where it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diagnostic {
    /// How bad it is.
    pub severity: Severity,
    /// What kind of mistake it is.
    pub code: Code,
    /// The file, starting with the path by which its pack was named.
    pub file: String,
    /// The line, from 1.
    pub line: u32,
    /// The column in characters, from 1.
    pub column: u32,
    /// What was found, and what would work.
    pub message: String,
    /// The source around the mistake.
    #[serde(skip)]
    pub(crate) excerpt: Excerpt,
}

/// A line of source, cut at the start and the end of the token that a diagnostic points at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Excerpt {
    pub before: String,
    pub token: String,
    pub after: String,
}
