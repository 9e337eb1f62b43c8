//! What a filter tests, as data for people and tools. The simulation runs the compiled function.

use std::fmt;

use super::Test;
use crate::prelude::*;

/// What the compiler knows about a filter.
#[derive(Debug)]
pub struct FilterOutline {
    /// See [`Filter::others`].
    pub others: u64,
    /// The filter as the pack wrote it.
    pub root: FilterNode,
}

/// A filter, or a part of one.
#[derive(Debug)]
pub enum FilterNode {
    /// One test.
    Test {
        /// Which test, with its domain and value.
        test: Test,
        /// Whom it examines.
        subject: Subject,
        /// How it compares.
        operator: Operator,
        /// The test in words.
        text: &'static str,
    },
    /// Passes if the subject is there: all that is left of `!=` with a name that nothing has.
    Present(Subject),
    /// `all_of`
    All(&'static [FilterNode]),
    /// `any_of`. With no parts it never passes, and stands for a test with a mistake in it.
    Any(&'static [FilterNode]),
    /// `none_of`
    NoneOf(&'static [FilterNode]),
}

impl FilterNode {
    /// The smallest part that keeps it from passing; none if it passes.
    pub fn failing_part(&self, cx: &FilterCx<'_>) -> Option<&Self> {
        let passes = |part: &Self| part.failing_part(cx).is_none();
        let passes = match self {
            Self::All(parts) => return parts.iter().find_map(|part| part.failing_part(cx)),
            Self::Test { test, subject, operator, .. } => test.passes(cx, *subject, *operator),
            Self::Present(subject) => cx.subject(*subject).is_some(),
            Self::Any(parts) => parts.iter().any(passes),
            Self::NoneOf(parts) => !parts.iter().any(passes),
        };
        (!passes).then_some(self)
    }

    /// Whether it needs something of `self` that is not so, and thus fails for any `other`.
    #[cold]
    pub(crate) fn fails_for_anyone(&self, cx: &FilterCx<'_>) -> bool {
        match self {
            Self::All(parts) => parts.iter().any(|part| part.fails_for_anyone(cx)),
            Self::Test { test: Test::RandomChance(_), .. } => false,
            Self::Test { subject: Subject::This, .. } => self.failing_part(cx).is_some(),
            _ => false,
        }
    }

    fn write_joined(parts: &[Self], word: &str, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, part) in parts.iter().enumerate() {
            out.write_str(if at == 0 { "" } else { word })?;
            match part {
                Self::All([_, _, ..]) | Self::Any([_, _, ..]) => write!(out, "({part})")?,
                _ => write!(out, "{part}")?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for FilterNode {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Test { text, .. } => text.escape_debug().fmt(out),
            Self::Present(subject) => {
                write!(out, "{} exists", format!("{subject:?}").to_lowercase())
            }
            Self::All([]) => out.write_str("always"),
            Self::Any([]) => out.write_str("never"),
            Self::All([only]) | Self::Any([only]) => only.fmt(out),
            Self::All(parts) => Self::write_joined(parts, " and ", out),
            Self::Any(parts) => Self::write_joined(parts, " or ", out),
            Self::NoneOf(parts) => write!(out, "not ({})", Self::Any(parts)),
        }
    }
}

/// How a test compares its measure with its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    /// `==`
    Equal,
    /// `!=`
    NotEqual,
    /// `<`
    Less,
    /// `<=`
    LessOrEqual,
    /// `>`
    Greater,
    /// `>=`
    GreaterOrEqual,
}

impl Operator {
    #[inline]
    pub(super) fn compare<T: PartialOrd>(self, measure: T, value: T) -> bool {
        match self {
            Self::Equal => measure == value,
            Self::NotEqual => measure != value,
            Self::Less => measure < value,
            Self::LessOrEqual => measure <= value,
            Self::Greater => measure > value,
            Self::GreaterOrEqual => measure >= value,
        }
    }
}

/// The filters that one file of a pack writes.
#[derive(Debug)]
pub struct FileFilters {
    /// The file.
    pub source: Source,
    /// Its filters.
    pub uses: &'static [FilterUse],
}

/// One place where a filter is written.
#[derive(Debug)]
pub struct FilterUse {
    /// The filter.
    pub filter: Filter,
    /// The line where it starts.
    pub line: u32,
    /// The line of each [`FilterNode::Test`], in the outline's order.
    pub test_lines: &'static [u32],
}

impl Registry {
    /// Every place where the packs write a filter.
    #[doc(hidden)]
    pub fn filter_uses(&self) -> impl Iterator<Item = (Source, &'static FilterUse)> + use<> {
        self.filters.iter().flat_map(|file| file.uses.iter().map(|used| (file.source, used)))
    }
}
