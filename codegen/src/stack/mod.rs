//! The packs being compiled, lowest first, and which of their files win.

mod archive;
mod builtin;
mod content;
mod definitions;
mod discover;
mod excerpt;
mod file;
mod folder;
mod hints;
mod limits;
mod lost;
mod manifest;
mod pack;
mod reports;
mod version;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::PathBuf;

use rustc_hash::FxHashMap;

pub(crate) use definitions::Definition;
pub(crate) use file::File;
use file::Source;
pub(crate) use hints::did_you_mean;
pub(crate) use pack::Pack;
pub(crate) use version::Version;

use crate::json::Span;
use crate::{Code, Severity};

/// A pack, or a folder of packs, to put on the stack.
#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub path: PathBuf,
    /// Whether its warnings go unreported.
    pub is_base: bool,
    /// A pack under `path` that is used only if it is alone there.
    pub stand_in: Option<PathBuf>,
}

/// Every file of every pack, and the mistakes found in them so far.
#[derive(Default)]
pub(crate) struct Stack {
    /// Lowest first. The first is built in.
    pub packs: Vec<Pack>,
    /// In order of pack, then path.
    sources: Vec<Source>,
    reports: RefCell<Vec<reports::Report>>,
    /// How many of the reports come from finding and reading the files.
    opening_reports: usize,
    lost: RefCell<lost::Lost>,
    /// How many known names have been looked through for hints.
    hint_candidates: Cell<usize>,
    /// The index of each source, by the folder of its pack that it is in.
    by_folder: FxHashMap<String, Vec<u32>>,
    /// About how much memory the sources take.
    size_bytes: usize,
}

impl Stack {
    /// Reads `layers`, over the built-in pack.
    pub fn open(layers: &[Layer]) -> Self {
        let mut stack = Self::default();
        stack.push_builtin();
        layers.iter().for_each(|layer| stack.push_layer(layer));
        for (source, index) in stack.sources.iter().zip(0..) {
            let folder = source.key.split_once('/').map_or("", |(folder, _)| folder);
            stack.by_folder.entry(folder.to_owned()).or_default().push(index);
        }
        stack.opening_reports = stack.reports.get_mut().len();
        stack
    }

    /// The file that `span` is in.
    pub fn file(&self, span: Span) -> File<'_> {
        File::new(self, span.file)
    }

    /// Every file, lowest pack first.
    pub fn files(&self) -> impl Iterator<Item = File<'_>> {
        (0..self.sources.len() as u32).map(|index| File::new(self, index))
    }

    fn files_under(&self, folder: &str, extensions: &[&str]) -> Vec<File<'_>> {
        let files = self.by_folder.get(folder).into_iter().flatten().map(|&it| File::new(self, it));
        files
            .filter(|it| !it.is_left_out() && folder::has_extension(it.key(), extensions))
            .collect()
    }

    /// Every pack's files with this extension under `folder`, overridden or not, lowest first.
    pub fn all_files_in(&self, folder: &str, extension: &str) -> Vec<File<'_>> {
        self.files_under(folder, &[extension])
    }

    /// As [`Stack::all_files_in`], for JSON and YAML alike.
    pub fn documents_in(&self, folder: &str) -> Vec<File<'_>> {
        self.files_under(folder, &[&["json"], file::YAML].concat())
    }

    /// The JSON files under `folder` that no higher pack replaces by path, sorted by [`File::key`].
    pub fn files_in(&self, folder: &str) -> Vec<File<'_>> {
        self.files_with_extension(folder, "json")
    }

    /// As [`Stack::files_in`], for another extension.
    pub fn files_with_extension(&self, folder: &str, extension: &str) -> Vec<File<'_>> {
        let mut winners = BTreeMap::new();
        for file in self.all_files_in(folder, extension) {
            winners.insert(file.key(), file).inspect(|&hidden| report_hiding(file, 0, hidden));
        }
        winners.into_values().collect()
    }

    /// Whether Mojang's pack is on the stack, so that a name that no pack has is a mistake.
    pub fn has_vanilla(&self) -> bool {
        self.packs.iter().any(|pack| pack.is_vanilla)
    }
}

/// Warns when `file` replaces another add-on's, which the author may not know of.
fn report_hiding(file: File<'_>, offset: u32, hidden: File<'_>) {
    if !file.pack().may_replace(hidden.pack()) && file.text_or_empty() != hidden.text_or_empty() {
        let message = format!("this replaces {} whole; nothing of it is merged in", hidden.label());
        file.report(Severity::Warning, Code::HiddenFile, offset as usize, message);
    }
}
