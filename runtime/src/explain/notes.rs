//! What a kind notes during a rehearsal. In a real tick, each note costs one untaken branch.

use std::cell::RefCell;

use super::{Reason, Written};
use crate::prelude::*;

/// How many reasons one explanation gives.
const MAX_REASONS: usize = 10;

#[derive(Debug)]
struct Note {
    text: String,
    /// The filter that failed, and its part that did.
    test: Option<(Filter, &'static FilterNode)>,
}

/// What a note says: plain text, or a closure that is only called when someone asks.
pub trait Excuse {
    /// The text.
    fn into_text(self) -> String;
}

impl Excuse for &str {
    fn into_text(self) -> String {
        self.to_owned()
    }
}

impl<F: FnOnce() -> String> Excuse for F {
    fn into_text(self) -> String {
        self()
    }
}

/// The notes of one rehearsal.
#[derive(Debug, Default)]
pub(crate) struct Notes(RefCell<Vec<Note>>);

impl Notes {
    #[cold]
    #[inline(never)]
    pub(crate) fn say(&self, excuse: impl Excuse) {
        let text = excuse.into_text();
        self.0.borrow_mut().push(Note { text, test: None });
    }

    #[cold]
    pub(crate) fn failed(&self, filter: Filter, view: &FilterCx<'_>) {
        // A test that rolls dice may pass this second time.
        let part = filter.outline().failing_part(view).unwrap_or(filter.outline());
        let whom = view.other.map(|other| format!(" for {}", other.label())).unwrap_or_default();
        let note = Note { text: format!("`{part}` fails{whom}"), test: Some((filter, part)) };
        self.0.borrow_mut().push(note);
    }

    /// Runs `attempt`, and keeps what it notes only if it finds nothing.
    pub(crate) fn unless_found<T>(&self, attempt: impl FnOnce() -> Option<T>) -> Option<T> {
        let count = self.0.borrow().len();
        attempt().inspect(|_| self.0.borrow_mut().truncate(count))
    }

    /// Forgets all so far, to make way for a better account.
    pub(crate) fn clear(&self) {
        self.0.borrow_mut().clear();
    }

    /// The notes of the kind that is written at `kind`.
    pub(super) fn reasons(&self, registry: &Registry, kind: Written) -> Vec<Reason> {
        let mut reasons = Vec::new();
        for Note { text, test } in self.0.take() {
            let written = test.and_then(|(filter, part)| locate(filter, part, registry, kind));
            let reason = Reason { text, written };
            if !reasons.contains(&reason) {
                reasons.push(reason);
            }
            if reasons.len() == MAX_REASONS {
                break;
            }
        }
        reasons
    }
}

/// Equal filters are compiled once, so this takes the use that first follows the kind's own line.
fn locate(
    filter: Filter,
    part: &FilterNode,
    registry: &Registry,
    kind: Written,
) -> Option<Written> {
    let uses = registry.filter_uses().filter(|(_, used)| used.filter == filter);
    let (source, used) = uses
        .min_by_key(|(source, used)| (*source != kind.source, used.line.wrapping_sub(kind.line)))?;
    let mut tests_before = 0;
    filter.outline().count_tests_before(part, &mut tests_before);
    Some(Written { source, line: *used.test_lines.get(tests_before).unwrap_or(&used.line) })
}

impl FilterNode {
    /// Says whether it reached `part`.
    fn count_tests_before(&self, part: &Self, count: &mut usize) -> bool {
        match self {
            _ if std::ptr::eq(self, part) => true,
            Self::All(parts) | Self::Any(parts) | Self::NoneOf(parts) => {
                parts.iter().any(|it| it.count_tests_before(part, count))
            }
            Self::Test { .. } => {
                *count += 1;
                false
            }
            Self::Present(_) => false,
        }
    }
}

impl MobCx<'_> {
    /// Tells `why` what holds the calling kind back.
    #[inline]
    pub fn because(&self, reason: impl Excuse) {
        if let Some(notes) = self.notes {
            notes.say(reason);
        }
    }

    /// Passes on what was looked for. If there is none, `why` gives this reason.
    #[inline]
    pub fn found<T>(&self, wanted: Option<T>, otherwise: impl Excuse) -> Option<T> {
        if wanted.is_none() {
            self.because(otherwise);
        }
        wanted
    }

    /// For `cx.require(is_night, "it is not night")?` in [`Goal::start`].
    #[inline]
    pub fn require(&self, condition: bool, otherwise: impl Excuse) -> Option<()> {
        self.found(condition.then_some(()), otherwise)
    }

    /// Rolls for a chance from 0 to 1. If that fails, `why` gives the odds.
    #[inline]
    pub fn require_luck(&self, chance: f32) -> Option<()> {
        let odds = || format!("each turn has a chance of {:.2}%", chance * 100.0);
        self.require(self.rng.chance(chance), odds)
    }
}
