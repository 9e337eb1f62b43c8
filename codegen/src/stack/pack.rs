//! Reads one pack's files.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use rayon::prelude::*;
use walkdir::WalkDir;
use xxhash_rust::xxh3::Xxh3;

use super::file::Text;
use super::{File, Source, Stack};
use crate::json::Node;
use crate::{Code, Severity};

/// The largest real files are under 400 KB. A larger one is an error.
const MAX_FILE_BYTES: u64 = 16 << 20;

/// The kinds of file that the compiler reads.
const EXTENSIONS: &[&str] = &["json", "mcfunction", "yaml", "yml"];

/// The folders of a pack that the compiler reads.
pub(super) const FOLDERS: &[&str] = &[
    "animation_controllers",
    "animations",
    "archetypes",
    "biomes",
    "blocks",
    "entities",
    "functions",
    "genes",
    "items",
    "loot_tables",
    "mobs",
    "recipes",
    "spawn_rules",
    "templates",
    "trading",
    "traits",
    "variants",
];

pub(super) const MANIFEST: &str = "manifest.json";

/// A game or format version.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Version(pub [u32; 3]);

impl Version {
    /// Reads `"1.21.0"` or `[1, 21, 0]`.
    pub fn read(node: Node<'_>) -> Option<Self> {
        let parts: Option<Vec<u32>> = match node.as_str() {
            Some("beta") => return Some(Self([u32::MAX; 3])),
            Some(text) => text.split('.').map(|part| part.trim().parse().ok()).collect(),
            None => node.list().map(|part| part.as_f64().map(|part| part as u32)).collect(),
        };
        let parts = parts.or_else(|| node.expected("a version such as \"1.21.0\""))?;
        Some(Self(std::array::from_fn(|index| parts.get(index).copied().unwrap_or_default())))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [major, minor, patch] = self.0;
        write!(f, "{major}.{minor}.{patch}")
    }
}

/// One behavior pack.
#[derive(Debug, Default)]
pub(crate) struct Pack {
    /// The name of its folder.
    pub name: String,
    /// Its folder, as the user named it.
    pub root: PathBuf,
    /// Whether its warnings go unreported.
    pub is_base: bool,
    /// The manifest's `min_engine_version`, which selects Molang's rules.
    pub min_engine_version: Option<Version>,
}

impl Pack {
    /// How diagnostics name the file at `path` in this pack.
    pub(super) fn display_path(&self, path: &str) -> String {
        let root = self.root.display().to_string();
        if path.is_empty() {
            root
        } else {
            format!("{}/{path}", root.trim_end_matches(['/', '\\']))
        }
    }
}

impl Stack {
    /// Puts a pack on top, given each file's path and what `read` needs to get its content.
    pub(super) fn push_pack<T: Send>(
        &mut self,
        pack: Pack,
        mut files: Vec<(String, T)>,
        read: impl Fn(T) -> Text + Sync,
    ) {
        let (index, first) = (self.packs.len(), self.sources.len());
        self.packs.push(pack);
        files.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        let load = |(at, (path, handle))| Source::new(first + at, index, path, read(handle));
        self.sources.par_extend(files.into_par_iter().enumerate().map(load));
        let manifest = self.files().skip(first).find(|file| file.key() == MANIFEST);
        let version =
            manifest.and_then(|file| file.json()?.peek("header")?.peek("min_engine_version"));
        self.packs[index].min_engine_version = version.and_then(Version::read);
    }

    /// Puts the pack in the folder `root` on top.
    pub(super) fn push_folder(&mut self, root: &Path, is_base: bool) {
        let absolute = fs::canonicalize(root).unwrap_or_else(|_| root.to_owned());
        let name = absolute.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let (mut files, mut failures) = (Vec::new(), Vec::new());
        let relative = |path: &Path| {
            path.strip_prefix(root).unwrap_or(path).to_string_lossy().replace('\\', "/")
        };
        let entries = WalkDir::new(root).follow_links(true).into_iter().filter_entry(|entry| {
            let name = entry.file_name().to_string_lossy().to_lowercase();
            match entry.depth() {
                0 => true,
                1 => name == MANIFEST || FOLDERS.contains(&name.as_str()),
                _ => !name.starts_with('.'),
            }
        });
        for entry in entries {
            match entry {
                Ok(entry) if entry.file_type().is_file() && is_source(entry.path()) => {
                    files.push((relative(entry.path()), entry.into_path()));
                }
                Ok(_) => {}
                Err(error) => {
                    failures.push((relative(error.path().unwrap_or(root)), error.to_string()))
                }
            }
        }
        self.push_pack(
            Pack { name, root: root.to_owned(), is_base, ..Pack::default() },
            files,
            |path| read_text(&path),
        );
        for (path, why) in failures {
            self.report_path(Severity::Warning, Code::Unreadable, path, why);
        }
    }

    /// Reports a path of the top pack that has no content to point into.
    pub(super) fn report_path(
        &mut self,
        severity: Severity,
        code: Code,
        path: String,
        why: String,
    ) {
        let mut source =
            Source::new(self.sources.len(), self.packs.len() - 1, path, Ok(String::new()));
        source.is_left_out = true;
        self.sources.push(source);
        File::new(self, self.sources.len() as u32 - 1).report(severity, code, 0, why);
    }

    /// A hash of the paths and contents of each pack's files.
    pub fn content_hashes(&self) -> Vec<u64> {
        let mut hashers = vec![Xxh3::new(); self.packs.len()];
        for (file, source) in self.files().zip(&self.sources) {
            for part in [file.path(), "\0", file.text_or_empty(), "\0"] {
                hashers[source.pack].update(part.as_bytes());
            }
        }
        hashers.iter().map(Xxh3::digest).collect()
    }
}

fn is_source(path: &Path) -> bool {
    path.extension().is_some_and(|it| EXTENSIONS.iter().any(|known| it.eq_ignore_ascii_case(known)))
}

pub(super) fn read_text(path: &Path) -> Text {
    let unreadable = |error| (Code::Unreadable, format!("cannot read this file: {error}"));
    let file = fs::File::open(path).map_err(unreadable)?;
    let size = file.metadata().map_err(unreadable)?.len();
    if size > MAX_FILE_BYTES {
        return Err((Code::Limit, format!("this file is over {} MB", MAX_FILE_BYTES >> 20)));
    }
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(MAX_FILE_BYTES).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(decode(bytes))
}

/// The game reads bytes, so a stray Latin-1 letter in a comment or a name does not stop it.
fn decode(bytes: Vec<u8>) -> String {
    let text = String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
    text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text)
}
