//! What a run has to say besides passing or failing.

use std::collections::VecDeque;

/// How many entries wait to be printed; older ones are counted and dropped.
const MAX_ENTRIES: usize = 200_000;

/// A trace, and the answers to `why` and `inspect`.
#[derive(Debug, Default)]
pub(super) struct Log {
    entries: VecDeque<String>,
    dropped: usize,
}

impl Log {
    pub(super) fn push(&mut self, entry: String) {
        if self.entries.len() == MAX_ENTRIES {
            self.entries.pop_front();
            self.dropped += 1;
        }
        self.entries.push_back(entry);
    }

    pub(super) fn take(&mut self) -> Vec<String> {
        let Self { entries, dropped } = std::mem::take(self);
        let gap = (dropped > 0).then(|| format!("({dropped} earlier lines are left out)"));
        gap.into_iter().chain(entries).collect()
    }
}
