//! Reads one pack's files.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::Xxh3;

use super::archive::Unpacker;
use super::content::Content;
use super::file::Text;
use super::folder::{Folder, is_brarchive, is_source};
use super::limits::MAX_STACK_BYTES;
use super::manifest::{MANIFEST, Manifest};
use super::{File, Source, Stack, Version};
use crate::json::{self, Node};
use crate::{Code, Severity};

/// The folders of a pack that the compiler reads.
const FOLDERS: &[&str] = &[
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

/// Where the game's own packs keep their brarchives, each of which stands for a folder.
const BRARCHIVES: &str = "__brarchive/";

/// One behavior pack.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pack {
    /// The name of its folder.
    pub name: String,
    /// Its folder, as the user named it.
    pub root: PathBuf,
    /// Whether its warnings go unreported.
    pub is_base: bool,
    /// The manifest's `min_engine_version`, which selects Molang's rules.
    pub min_engine_version: Option<Version>,
    /// Whether it is Mojang's.
    pub is_vanilla: bool,
    pub manifest: Manifest,
}

impl Pack {
    /// Whether replacing the files of `lower` is what this pack is for.
    pub(super) fn may_replace(&self, lower: &Self) -> bool {
        lower.is_vanilla
            || lower.is_base
            || self.manifest.depends_on(&lower.manifest)
            || self.root.starts_with(&lower.root)
    }

    /// How diagnostics name the file at `path` in this pack.
    pub(super) fn display_path(&self, path: &str) -> String {
        let root = self.root.display().to_string();
        if path.is_empty() || root.is_empty() {
            root + path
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
        let size = AtomicUsize::new(self.size_bytes);
        let load = |(at, (path, handle))| {
            let is_room = || size.load(Ordering::Relaxed) <= MAX_STACK_BYTES;
            let text = if is_room() { read(handle) } else { Ok(String::new()) };
            size.fetch_add(text.as_deref().map_or(0, json::size_when_parsed), Ordering::Relaxed);
            Source::new(first + at, index, path, if is_room() { text } else { Ok(String::new()) })
        };
        self.sources.par_extend(files.into_par_iter().enumerate().map(load));
        let size = size.into_inner();
        if size > MAX_STACK_BYTES {
            self.sources.truncate(first);
            let why = format!("with this pack, the stack takes over {} MB", MAX_STACK_BYTES >> 20);
            return self.report_path(Severity::Error, Code::Limit, String::new(), why);
        }
        self.size_bytes = size;
        let mut own = (first..self.sources.len()).map(|index| File::new(self, index as u32));
        let Some(manifest) = own.find(|file| file.key() == MANIFEST).and_then(File::json) else {
            return;
        };
        report_scripts(manifest);
        let version = manifest.peek("header").and_then(|it| it.peek("min_engine_version"));
        self.packs[index].min_engine_version = version.and_then(Version::read);
    }

    /// Puts `pack`, whose files are in `folder`, on top, and then its subpack.
    pub(super) fn push_folder(&mut self, pack: Pack, mut folder: Folder, unpacker: &mut Unpacker) {
        let subpack =
            pack.manifest.subpack.as_ref().map(|it| folder.take(&format!("subpacks/{it}")));
        let subpack = subpack.map(|folder| (folder.path.clone(), sources(folder, unpacker)));
        let mut files = sources(folder, unpacker);
        let Some((root, overlay)) = subpack.filter(|(_, overlay)| !overlay.is_empty()) else {
            return self.push_files(pack, files);
        };
        let replaced: FxHashSet<_> = overlay.iter().map(|(path, _)| path.to_lowercase()).collect();
        files.retain(|(path, _)| !replaced.contains(&path.to_lowercase()));
        self.push_files(pack, files);
        let main = self.packs[self.packs.len() - 1].clone();
        let name = format!("{}/{}", main.name, root.file_name().unwrap_or_default().display());
        self.push_files(Pack { name, root, ..main }, overlay);
    }

    fn push_files(&mut self, pack: Pack, files: Vec<(String, Content)>) {
        let (files, failures): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|it| is_source(&it.0));
        self.push_pack(pack, files, Content::into_text);
        for (path, content) in failures {
            match content {
                Content::Refused((code, why)) => self.report_path(Severity::Error, code, path, why),
                Content::Unlisted(why) => {
                    self.report_path(Severity::Warning, Code::Unreadable, path, why);
                }
                Content::Disk(_) | Content::Unpacked(_) => {}
            }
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

    /// A hash of the paths and contents of each pack's files, apart from its tests.
    pub fn content_hashes(&self) -> Vec<u64> {
        let mut hashers = vec![Xxh3::new(); self.packs.len()];
        for (file, source) in self.files().zip(&self.sources).filter(|it| !is_test(it.0.key())) {
            for part in [file.path(), "\0", file.text_or_empty(), "\0"] {
                hashers[source.pack].update(part.as_bytes());
            }
        }
        hashers.iter().map(Xxh3::digest).collect()
    }
}

/// Whether `path` is in one of the folders of a pack that the compiler reads, or is the brarchive of one.
pub(super) fn is_content(path: &str) -> bool {
    let path = path.strip_prefix(BRARCHIVES).unwrap_or(path);
    let folder = path.split_once('/').or(path.rsplit_once('.').filter(|_| is_brarchive(path)));
    folder.is_some_and(|(folder, _)| FOLDERS.iter().any(|known| folder.eq_ignore_ascii_case(known)))
}

fn is_test(lower_case_path: &str) -> bool {
    lower_case_path.starts_with("tests/") && lower_case_path.ends_with(".scenario")
}

/// The manifest and the content of a pack, with its brarchives unpacked. A loose file wins over them.
fn sources(folder: Folder, unpacker: &mut Unpacker) -> Vec<(String, Content)> {
    let is_used = |path: &str| {
        is_content(path) || is_test(&path.to_lowercase()) || path.eq_ignore_ascii_case(MANIFEST)
    };
    let files = folder.files.into_iter().filter(|(path, _)| is_used(path));
    let (mut archives, mut files): (Vec<_>, Vec<_>) = files.partition(|it| is_brarchive(&it.0));
    archives.sort_by(|a, b| a.0.cmp(&b.0));
    for (path, content) in archives {
        let inner = path.strip_prefix(BRARCHIVES).unwrap_or(&path);
        let inner = inner.rsplit_once('.').map_or(inner, |(stem, _)| stem);
        match unpacker.unpack(folder.path.join(&path), content) {
            Ok(unpacked) => {
                files.extend(
                    unpacked.files.into_iter().map(|it| (format!("{inner}/{}", it.0), it.1)),
                );
            }
            Err(failure) => files.push((path, Content::Refused(failure))),
        }
    }
    files.sort_by(|a, b| a.0.cmp(&b.0));
    files.dedup_by(|later, earlier| later.0 == earlier.0);
    files
}

fn report_scripts(manifest: Node<'_>) {
    let modules = manifest.peek("modules").into_iter().flat_map(Node::list);
    let mut types = modules.filter_map(|module| module.peek("type"));
    if let Some(script) = types.find(|it| matches!(it.as_str(), Some("script" | "javascript"))) {
        script.warn(Code::ScriptsNotRun, "this pack has scripts, which mobkiln does not run");
    }
}
