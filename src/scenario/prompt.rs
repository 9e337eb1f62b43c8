//! What the console and the viewer's command line have in common.

use std::collections::BTreeSet;

use mobkiln_command::{Cursor, Names, Wanted};
use mobkiln_facts::short_name;
use mobkiln_runtime::Registry;
use mobkiln_runtime::commands::BakedNames;

use super::{Line, Session};

impl Session {
    /// Runs a typed line, or lists the words for `help`. A blank line or a comment has no answer.
    pub fn answer(&mut self, source: &str) -> Result<Option<String>, String> {
        match source.split_whitespace().next() {
            Some("help") => Ok(Some(completions(self.sim.registry, "").1.join(" "))),
            _ => self.execute(source).map(|reply| reply.map(|reply| reply.to_string())),
        }
    }
}

/// The byte at which the last word of `typed` starts, and what the grammar would let it become.
pub(crate) fn completions(registry: &'static Registry, typed: &str) -> (usize, Vec<String>) {
    let mut names = BakedNames(registry);
    let wanted = Cursor::completions::<Line>(typed, &mut names);
    let start = wanted.first().map_or(typed.len(), |first| first.0);
    let candidates =
        wanted.into_iter().filter(|it| it.0 == start).flat_map(|(_, wanted)| match wanted {
            Wanted::Word(word) => vec![word],
            Wanted::Name(kind) => names.all(kind),
        });
    let fitting = candidates.filter(|it| !it.contains(char::is_control)).filter_map(|name| {
        let spellings = [short_name(name), name];
        spellings.into_iter().find(|it| it.starts_with(&typed[start..]))
    });
    (start, BTreeSet::from_iter(fitting).into_iter().map(str::to_owned).collect())
}
