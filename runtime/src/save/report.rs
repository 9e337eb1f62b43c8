//! What loading tells the host.

use std::collections::BTreeMap;
use std::fmt;

use crate::prelude::*;
use crate::state::Mismatch;

/// What did not load just as it was saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LoadReport {
    /// Each finding, with how often it was made.
    pub notes: BTreeMap<Note, usize>,
    /// The new ids of entities whose own were taken, by their old ones.
    pub renumbered: BTreeMap<EntityId, EntityId>,
}

/// One finding about the saved entities of one type.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Note {
    /// The entity does not run. It is written to later saves as it was.
    SetAside(String, Mismatch),
    /// The entity runs without this part, which is written to later saves as it was.
    Kept(&'static str, Mismatch),
    /// A component or goal starts afresh, or a queued change is not made.
    Reset(&'static str, Mismatch),
}

impl LoadReport {
    pub(super) fn extend(&mut self, notes: impl IntoIterator<Item = (Note, usize)>) {
        notes.into_iter().for_each(|(note, count)| *self.notes.entry(note).or_default() += count);
    }
}

impl fmt::Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SetAside(entity, cause) => write!(
                out,
                "{}: {cause}; the entity is kept, but does not run",
                entity.escape_debug()
            ),
            Self::Kept(entity, cause) => {
                write!(out, "{}: {cause}; it is kept, but has no effect", entity.escape_debug())
            }
            Self::Reset(entity, cause) => write!(
                out,
                "{}: {cause}; the work in progress that it belongs to ends",
                entity.escape_debug()
            ),
        }
    }
}
