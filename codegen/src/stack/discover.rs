//! Finds the behavior packs under a path, and orders them.

use std::path::{Path, PathBuf};

use super::archive::Unpacker;
use super::content::{Content, Failure};
use super::folder::{Folder, ZIPS, has_extension, is_brarchive};
use super::limits::{MAX_ARCHIVE_DEPTH, MAX_PACK_DEPTH, MAX_PACKS};
use super::manifest::{MANIFEST, Manifest};
use super::pack::is_content;
use super::{Layer, Pack, Stack};
use crate::{Code, Severity};

/// Without a manifest, these folders mark a resource pack…
const RESOURCE_FOLDERS: &[&str] = &["attachables/", "entity/", "models/", "render_controllers/"];

/// …unless it also has nothing but these, which both kinds of pack have.
const SHARED_FOLDERS: &[&str] = &["animation_controllers/", "animations/", "biomes/", "items/"];

/// A search for packs.
#[derive(Default)]
struct Search {
    unpacker: Unpacker,
    packs: Vec<(Pack, Folder)>,
    failures: Vec<(PathBuf, Failure)>,
}

impl Stack {
    pub(super) fn push_layer(&mut self, layer: &Layer) {
        let mut search = Search::default();
        // A manifest stands for its pack.
        let is_manifest = layer.path.file_name().is_some_and(|name| name == MANIFEST);
        let root = if is_manifest { layer.path.with_file_name(".") } else { layer.path.clone() };
        match Folder::list(root.components().as_path()) {
            Ok(folder) => search.visit(folder, 0, 0),
            Err(failure) => search.failures.push((layer.path.clone(), failure)),
        }
        let Search { mut unpacker, mut packs, mut failures } = search;
        if packs.len() + failures.len() > MAX_PACKS {
            let why = format!("there are more than {MAX_PACKS} packs in here");
            (packs, failures) = (Vec::new(), vec![(layer.path.clone(), (Code::Limit, why))]);
        }
        if packs.is_empty() && failures.is_empty() && layer.stand_in.is_none() {
            let why = "no behavior pack is here: expected a folder with `manifest.json` or \
                       `entities`, or a .mcpack, .mcaddon, .zip or .brarchive of one";
            failures.push((layer.path.clone(), (Code::NoPack, why.to_owned())));
        }
        if packs.len() > 1 {
            packs.retain(|(pack, _)| layer.stand_in.as_ref() != Some(&pack.root));
        }
        let is_fruitless = packs.is_empty();
        for (pack, folder) in in_stack_order(packs) {
            self.push_folder(Pack { is_base: layer.is_base, ..pack }, folder, &mut unpacker);
        }
        for (root, (code, why)) in failures {
            // A zip that lies beside packs may be anything.
            let is_stray = !is_fruitless && has_extension(&root.to_string_lossy(), &["zip"]);
            let severity = if is_stray { Severity::Warning } else { Severity::Error };
            self.packs.push(Pack { root, ..Pack::default() });
            self.report_path(severity, code, String::new(), why);
        }
    }
}

impl Search {
    fn visit(&mut self, folder: Folder, depth: usize, archive_depth: usize) {
        if is_pack(&folder) {
            let manifest = Manifest::of(&folder);
            let is_resource_pack =
                manifest.as_ref().map_or(has_only_resources(&folder), |it| it.is_resource_pack);
            if !is_resource_pack {
                let (root, manifest) = (folder.path.clone(), manifest.unwrap_or_default());
                let name = name_of(&root);
                let is_vanilla = manifest.is_vanilla() || stem_and_version(&name).0 == "vanilla";
                self.packs
                    .push((Pack { name, root, manifest, is_vanilla, ..Pack::default() }, folder));
            }
        } else if depth < MAX_PACK_DEPTH {
            let path = folder.path.clone();
            let (files, folders) = folder.split();
            folders.into_iter().for_each(|inner| self.visit(inner, depth + 1, archive_depth));
            for (name, content) in files {
                if is_brarchive(&name) || has_extension(&name, ZIPS) {
                    self.visit_archive(path.join(name), content, depth + 1, archive_depth + 1);
                }
            }
        }
    }

    fn visit_archive(&mut self, path: PathBuf, content: Content, depth: usize, nesting: usize) {
        let unpacked = if nesting > MAX_ARCHIVE_DEPTH {
            Err((Code::Limit, format!("archives nest more than {MAX_ARCHIVE_DEPTH} deep")))
        } else {
            self.unpacker.unpack(path.clone(), content)
        };
        match unpacked {
            Ok(folder) => self.visit(folder, depth, nesting),
            Err(failure) => self.failures.push((path, failure)),
        }
    }
}

/// A pack has a manifest or folders of content. With only one of the two, it may be a project
/// or a world template instead, which the manifests further in give away.
fn is_pack(folder: &Folder) -> bool {
    let paths = || folder.files.iter().map(|(path, _)| path.as_str());
    let has_manifest = paths().any(|path| path.eq_ignore_ascii_case(MANIFEST));
    let has_content = paths().any(is_content);
    let is_inner_manifest = |path: &str| {
        path.rsplit_once('/').is_some_and(|(_, name)| name.eq_ignore_ascii_case(MANIFEST))
    };
    (has_manifest && has_content)
        || ((has_manifest || has_content) && !paths().any(is_inner_manifest))
}

fn has_only_resources(folder: &Folder) -> bool {
    let paths = || folder.files.iter().map(|(path, _)| path.as_str());
    let is_in = |path: &str, folders: &[&str]| folders.iter().any(|it| path.starts_with(it));
    paths().any(|path| is_in(path, RESOURCE_FOLDERS))
        && paths().all(|path| !is_content(path) || is_in(path, SHARED_FOLDERS))
}

fn name_of(root: &Path) -> String {
    let absolute = root.join(".").canonicalize().unwrap_or_else(|_| root.to_owned());
    let name = absolute.file_name().unwrap_or_default().to_string_lossy();
    let stem = name.rsplit_once('.').filter(|_| is_brarchive(&name) || has_extension(&name, ZIPS));
    stem.map_or(&*name, |(stem, _)| stem).to_owned()
}

/// Splits a name such as `vanilla_1.21.40`. Most have no version.
fn stem_and_version(name: &str) -> (&str, Vec<u32>) {
    let versioned = name.rsplit_once('_').filter(|(_, version)| version.contains('.'));
    let parsed = versioned.and_then(|(stem, version)| {
        Some((stem, version.split('.').map(|part| part.parse().ok()).collect::<Option<_>>()?))
    });
    parsed.unwrap_or((name, Vec::new()))
}

/// Vanilla first, then by dependency, then by path. Layers of one pack go by their versions.
fn in_stack_order(mut packs: Vec<(Pack, Folder)>) -> Vec<(Pack, Folder)> {
    packs.sort_by_cached_key(|(pack, _)| {
        let (stem, version) = stem_and_version(&pack.name);
        (!pack.is_vanilla, pack.root.with_file_name(stem), version)
    });
    let mut ordered = Vec::new();
    while !packs.is_empty() {
        let is_ready = |(pack, _): &(Pack, Folder)| {
            !packs.iter().any(|(other, _)| pack.manifest.depends_on(&other.manifest))
        };
        // Packs that depend on each other keep their order.
        let ready = packs.iter().position(is_ready).unwrap_or(0);
        ordered.push(packs.remove(ready));
    }
    ordered
}
