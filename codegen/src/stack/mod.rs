//! The packs being compiled, lowest first, and which of their files win.

mod builtin;
mod discover;
mod file;
mod pack;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::PathBuf;

pub(crate) use discover::find_packs;
pub(crate) use file::File;
use file::Source;
pub(crate) use pack::{Pack, Version};

use crate::json::{Node, Span};
use crate::names::namespaced;
use crate::{Code, Diagnostic, Severity};

/// Past this, a file's warnings are only counted.
const MAX_WARNINGS_PER_FILE: usize = 1000;

/// A pack, or a folder of packs, to put on the stack.
#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub path: PathBuf,
    /// Whether its warnings go unreported.
    pub is_base: bool,
}

/// Every file of every pack, and the mistakes found in them so far.
#[derive(Default)]
pub(crate) struct Stack {
    /// Lowest first. The first is built in.
    pub packs: Vec<Pack>,
    /// In order of pack, then path.
    sources: Vec<Source>,
    reports: RefCell<Vec<(Span, Severity, Code, String)>>,
}

/// The file that wins for one identifier.
#[derive(Clone)]
pub(crate) struct Definition<'a> {
    /// Namespaced and in lower case.
    pub id: String,
    /// The value under the file's main key.
    pub body: Node<'a>,
    /// The file's `format_version`, if it has one.
    pub format_version: Option<Version>,
}

impl Stack {
    /// Reads `layers`, over the built-in pack.
    pub fn open(layers: &[Layer]) -> Self {
        let mut stack = Self::default();
        stack.push_builtin();
        layers.iter().for_each(|layer| stack.push_layer(layer));
        stack
    }

    /// The file that `span` is in.
    pub fn file(&self, span: Span) -> File<'_> {
        File::new(self, span.file)
    }

    fn files(&self) -> impl Iterator<Item = File<'_>> {
        (0..self.sources.len() as u32).map(|index| File::new(self, index))
    }

    /// Every pack's files with this extension under `folder`, overridden or not, lowest first.
    pub fn all_files_in(&self, folder: &str, extension: &str) -> Vec<File<'_>> {
        let (folder, extension) = (format!("{folder}/"), format!(".{extension}"));
        let is_wanted = |path: &str| path.starts_with(&folder) && path.ends_with(&extension);
        self.files().filter(|file| !file.is_left_out() && is_wanted(file.key())).collect()
    }

    /// The JSON files under `folder` that no higher pack replaces by path, sorted by [`File::key`].
    pub fn files_in(&self, folder: &str) -> Vec<File<'_>> {
        self.files_with_extension(folder, "json")
    }

    /// As [`Stack::files_in`], for another extension.
    pub fn files_with_extension(&self, folder: &str, extension: &str) -> Vec<File<'_>> {
        let files = self.all_files_in(folder, extension).into_iter();
        files.map(|file| (file.key(), file)).collect::<BTreeMap<_, _>>().into_values().collect()
    }

    /// The definitions under `folder` that win by `description.identifier`, sorted by it.
    /// A file's main key is one of `main_keys`, such as `minecraft:entity`.
    pub fn definitions(&self, folder: &str, main_keys: &[&'static str]) -> Vec<Definition<'_>> {
        let mut winners = BTreeMap::<String, Definition<'_>>::new();
        for file in self.all_files_in(folder, "json") {
            let Some((definition, id)) = read_definition(file, main_keys) else { continue };
            if let Some(hidden) = winners.insert(definition.id.clone(), definition)
                && std::ptr::eq(hidden.body.file().pack(), file.pack())
            {
                let (name, other) = (hidden.id, hidden.body.file().path());
                let message = format!("`{name}` is also defined in {other}; this file is used");
                id.warn(Code::DuplicateIdentifier, message);
            }
        }
        winners.into_values().collect()
    }

    /// Records a mistake. [`Node::warn`] and [`File::report`] are the usual ways here.
    pub fn report(&self, severity: Severity, code: Code, span: Span, message: String) {
        if severity == Severity::Error || !self.file(span).pack().is_base {
            self.reports.borrow_mut().push((span, severity, code, message));
        }
    }

    /// Runs `read`, and forgets what it reported: for trying one reading before another.
    pub fn quietly<T>(&self, read: impl FnOnce() -> T) -> T {
        let before = self.reports.borrow().len();
        let value = read();
        self.reports.borrow_mut().truncate(before);
        value
    }

    /// The mistakes recorded so far, once each, in order of file and place.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        let mut reports = self.reports.borrow_mut();
        reports.sort();
        reports.dedup();
        let mut diagnostics = Vec::new();
        for in_file in reports.chunk_by(|a, b| a.0.file == b.0.file) {
            let file = self.file(in_file[0].0);
            for (index, (span, severity, code, message)) in in_file.iter().enumerate() {
                if index < MAX_WARNINGS_PER_FILE || *severity == Severity::Error {
                    diagnostics.push(file.diagnostic(span.offset, *severity, *code, message));
                } else if index == MAX_WARNINGS_PER_FILE {
                    let message = format!(
                        "{} more mistakes in this file are not shown",
                        in_file.len() - index
                    );
                    diagnostics.push(file.diagnostic(
                        span.offset,
                        *severity,
                        Code::Limit,
                        &message,
                    ));
                }
            }
        }
        diagnostics
    }

    /// Leaves out each file that has an error, and gives the names of those that were still in.
    pub fn leave_out_broken_files(&mut self) -> Vec<String> {
        let mut names = Vec::new();
        for (span, severity, ..) in self.reports.get_mut() {
            let source = &mut self.sources[span.file as usize];
            if *severity == Severity::Error && !std::mem::replace(&mut source.is_left_out, true) {
                names.push(self.packs[source.pack].display_path(&source.path));
            }
        }
        names
    }
}

fn read_definition<'a>(
    file: File<'a>,
    main_keys: &[&'static str],
) -> Option<(Definition<'a>, Node<'a>)> {
    let root = file.json()?;
    let mut top = crate::json::Object::new(root);
    let Some(body) = top.any(main_keys) else {
        let key = main_keys.first()?;
        root.warn(Code::StrayFile, format!("this file has no `{key}`, so it is skipped"));
        return None;
    };
    let format_version = top.get("format_version").and_then(Version::read);
    top.ignore(&["use_beta_features"]);
    top.finish();
    let description = body.peek("description");
    let node = description.and_then(|description| description.peek("identifier"));
    let Some(id) = node.and_then(Node::as_str).filter(|id| !id.trim().is_empty()) else {
        let message = "`description.identifier` must be a name such as `farm:yak`";
        node.or(description).unwrap_or(body).error(Code::MissingIdentifier, message);
        return None;
    };
    Some((Definition { id: namespaced(id), body, format_version }, node?))
}
