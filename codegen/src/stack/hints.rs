//! Guesses what an unknown name was meant to be, within a budget.

use rapidfuzz::distance::osa;

use super::Stack;
use super::limits::{MAX_HINT_CANDIDATES, MAX_HINTED_REPORTS};
use crate::json::Span;
use crate::names::namespace;

impl Stack {
    /// Whether a warning at `span` is worth the search for what was meant.
    pub fn wants_hints(&self, span: Span) -> bool {
        self.reports.borrow().len() < MAX_HINTED_REPORTS
            && self.hint_candidates.get() < MAX_HINT_CANDIDATES
            && !self.file(span).pack().is_base
    }

    /// Those of `known` that a warning at `span` may be held against: all of them, or none.
    pub fn candidates<T>(
        &self,
        span: Span,
        known: impl IntoIterator<Item = T>,
    ) -> impl Iterator<Item = T> {
        let known = self.wants_hints(span).then_some(known).into_iter().flatten();
        known.inspect(|_| self.hint_candidates.update(|count| count + 1))
    }
}

/// "; did you mean `x`?" if one of `candidates` is close to `wrong`, else nothing.
pub(crate) fn did_you_mean<'a>(
    wrong: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> String {
    let home = namespace(wrong);
    let from_home = osa::BatchComparator::new(home.chars());
    // Across namespaces, a name that is merely similar is a coincidence.
    let is_related = |candidate: &&str| {
        !wrong.contains(':')
            || namespace(candidate) == home
            || from_home.distance(namespace(candidate).chars()) <= 2
            || wrong.rsplit(':').next() == candidate.rsplit(':').next()
    };
    mobkiln_facts::closest(wrong, candidates.into_iter().filter(is_related))
        .map_or_else(String::new, |name| format!("; did you mean `{name}`?"))
}
