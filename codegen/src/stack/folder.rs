//! The files under a path, whether they are on disk or came out of an archive.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::content::{Content, Failure, unreadable};
use super::limits::MAX_ENTRIES;
use crate::Code;

/// The kinds of file that the compiler reads.
const SOURCES: &[&str] = &["json", "mcfunction", "scenario", "yaml", "yml"];

/// The names that the game gives to zip files.
pub(super) const ZIPS: &[&str] = &["mcpack", "mcaddon", "mctemplate", "mcworld", "zip"];

/// The source files and archives under a folder, at any depth.
pub(super) struct Folder {
    /// As the user named it. An archive counts as a folder.
    pub path: PathBuf,
    /// By relative path, with forward slashes.
    pub files: Vec<(String, Content)>,
}

impl Folder {
    /// Lists a folder on disk. A file counts as the only one in its folder.
    pub fn list(path: &Path) -> Result<Self, Failure> {
        if path.metadata().map_err(unreadable)?.is_file() {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let files = vec![(name, Content::Disk(path.to_owned()))];
            return Ok(Self { path: path.parent().unwrap_or(path).to_owned(), files });
        }
        let root = path.to_string_lossy();
        let relative = |inner: &Path| {
            let inner = inner.to_string_lossy();
            let rest = inner.strip_prefix(&*root).unwrap_or(&inner);
            rest.trim_start_matches(std::path::is_separator).replace('\\', "/")
        };
        let walk = WalkDir::new(path).follow_links(true).min_depth(1).into_iter();
        let entries = walk.filter_entry(|entry| !is_clutter(&entry.file_name().to_string_lossy()));
        let mut files = Vec::new();
        for (count, entry) in entries.enumerate() {
            if count == MAX_ENTRIES {
                return Err(too_many_entries());
            }
            match entry {
                Ok(entry) if entry.file_type().is_file() => {
                    let name = relative(entry.path());
                    if is_wanted(&name) {
                        files.push((name, Content::Disk(entry.into_path())));
                    }
                }
                Ok(_) => {}
                Err(error) => {
                    let name = relative(error.path().unwrap_or(path));
                    files.push((name, Content::Unlisted(error.to_string())));
                }
            }
        }
        Ok(Self { path: path.to_owned(), files })
    }

    /// The files that lie directly in this folder, and the folders in it.
    pub fn split(mut self) -> (Vec<(String, Content)>, Vec<Self>) {
        self.files.sort_by(|a, b| a.0.cmp(&b.0));
        let (mut own, mut folders) = (Vec::new(), Vec::<Self>::new());
        for (path, content) in self.files {
            let Some((first, rest)) = path.split_once('/') else {
                own.push((path, content));
                continue;
            };
            let (inner, file) = (self.path.join(first), (rest.to_owned(), content));
            match folders.last_mut() {
                Some(folder) if folder.path == inner => folder.files.push(file),
                _ => folders.push(Self { path: inner, files: vec![file] }),
            }
        }
        (own, folders)
    }

    /// Takes out the files under `prefix`, in any letter case.
    pub fn take(&mut self, prefix: &str) -> Self {
        let length = prefix.len() + 1;
        let is_inside = |(path, _): &mut (String, Content)| {
            path.get(..length)
                .and_then(|start| start.strip_suffix('/'))
                .is_some_and(|start| start.eq_ignore_ascii_case(prefix))
        };
        let taken = self.files.extract_if(.., is_inside);
        let files = taken.map(|(path, content)| (path[length..].to_owned(), content)).collect();
        Self { path: self.path.join(prefix), files }
    }
}

pub(super) fn too_many_entries() -> Failure {
    (Code::Limit, format!("there are more than {MAX_ENTRIES} files and folders in here"))
}

/// Whether a file or folder of this name is the business of some other tool.
pub(super) fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || matches!(name, "node_modules" | "__MACOSX")
}

pub(super) fn is_wanted(path: &str) -> bool {
    is_source(path) || is_brarchive(path) || has_extension(path, ZIPS)
}

pub(super) fn is_source(path: &str) -> bool {
    has_extension(path, SOURCES)
}

pub(super) fn is_brarchive(path: &str) -> bool {
    has_extension(path, &["brarchive"])
}

pub(super) fn has_extension(path: &str, extensions: &[&str]) -> bool {
    let written = path.rsplit_once('.').map_or("", |(_, extension)| extension);
    extensions.iter().any(|extension| written.eq_ignore_ascii_case(extension))
}
