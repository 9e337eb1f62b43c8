//! What the files that could not be loaded may have defined.
//!
//! A name that such a file holds is unknown only because of that file's own mistake, so nothing
//! more is said of it. Any other unknown name is still reported.

use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::xxh3_64;

use super::{File, Stack};
use crate::Code;

/// The folders whose files go into entities.
const ENTITIES: &[&str] = &["entities", "mobs", "archetypes", "templates"];

/// The words of the files that could not be loaded.
#[derive(Default)]
pub(super) struct Lost {
    files: FxHashSet<u32>,
    /// A hash of each word, with its file's folder.
    words: FxHashSet<u64>,
    /// The folders with a file that could not even be read, and so may hold any name.
    unread_folders: FxHashSet<String>,
    /// A whole pack or archive could not be read.
    has_unread_pack: bool,
}

/// The folders that define the names which `code` is about.
fn homes(code: Code) -> &'static [&'static str] {
    match code {
        Code::UnknownEntity | Code::UnknownEvent | Code::UnknownFamily => ENTITIES,
        Code::UnknownAnimation => &["animations", "animation_controllers"],
        Code::UnknownArchetype => &["archetypes"],
        Code::UnknownBiomeTag => &["biomes"],
        Code::UnknownBlock => &["blocks"],
        Code::UnknownCondition => &["traits"],
        Code::UnknownFunction => &["functions"],
        Code::UnknownItem => &["items", "blocks"],
        Code::UnknownTable => &["loot_tables", "trading"],
        Code::UnknownTrait => &["traits", "genes", "variants"],
        _ => &[],
    }
}

/// The hashes of the words of `text`, as they are kept for a file under `folder`.
fn words<'t>(folder: &'t str, text: &'t str) -> impl Iterator<Item = u64> + 't {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_').map(str::to_lowercase);
    let telling = words.filter(|word| !matches!(word.as_str(), "" | "minecraft"));
    telling.map(move |word| xxh3_64(format!("{folder} {word}").as_bytes()))
}

impl Stack {
    /// Notes that what `file` defines, or some of it, is missing from the stack.
    pub fn lose(&self, file: File<'_>) {
        let mut lost = self.lost.borrow_mut();
        if !lost.files.insert(file.span(0).file) {
            return;
        }
        let folder = file.key().split_once('/').map_or("", |(folder, _)| folder);
        if !super::folder::is_source(file.key()) {
            lost.has_unread_pack = true;
        } else if file.is_unread() {
            lost.unread_folders.insert(folder.to_owned());
        } else {
            lost.words
                .extend(words(folder, file.path()).chain(words(folder, file.text_or_empty())));
        }
    }

    /// Whether a file that could not be loaded may define `name`, of the sort that `code` is about.
    pub fn is_lost(&self, code: Code, name: &str) -> bool {
        let lost = self.lost.borrow();
        let holds = |folder: &&str| {
            lost.has_unread_pack
                || lost.unread_folders.contains(*folder)
                || (!lost.words.is_empty()
                    && words(folder, name).map(|it| lost.words.contains(&it)).min() == Some(true))
        };
        let hatchling = name.strip_suffix("_spawn_egg").filter(|_| code == Code::UnknownItem);
        homes(code).iter().any(holds)
            || hatchling.is_some_and(|entity| self.is_lost(Code::UnknownEntity, entity))
    }
}
