//! Finds the behavior packs under a path, and orders them.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::pack::{FOLDERS, MANIFEST, read_text};
use super::{Layer, Pack, Stack};
use crate::json::{self, Node};
use crate::{Code, Severity};

/// How many folders deep a pack may lie in a folder of packs or a project.
const MAX_PACK_DEPTH: usize = 5;

/// The `header.uuid` of Mojang's own behavior pack, as published and as shipped with the game.
const VANILLA_UUIDS: &[&str] =
    &["ee649bcf-256c-4013-9068-6a802b89d756", "fe9f8597-5454-481a-8730-8d070a8e2e58"];

/// A pack's folder, and what its manifest says about its place in the stack.
#[derive(Default)]
struct Found {
    root: PathBuf,
    uuid: Option<String>,
    dependencies: Vec<String>,
    is_resource_pack: bool,
}

impl Stack {
    pub(super) fn push_layer(&mut self, layer: &Layer) {
        let roots = find_packs(&layer.path);
        for root in &roots {
            self.push_folder(root, layer.is_base);
        }
        if roots.is_empty() {
            let (code, why) = match layer.path.metadata() {
                Ok(_) => (Code::NoPack, "no behavior pack is here: expected a folder with `manifest.json` or `entities`".to_owned()),
                Err(error) => (Code::Unreadable, format!("cannot open this path: {error}")),
            };
            self.push_pack(Pack { root: layer.path.clone(), ..Pack::default() }, Vec::new(), Ok);
            self.report_path(Severity::Error, code, String::new(), why);
        }
    }
}

/// The behavior packs at or under `path`: vanilla first, then by dependency, then by name.
pub(crate) fn find_packs(path: &Path) -> Vec<PathBuf> {
    let mut packs = Vec::new();
    let walk = WalkDir::new(path).follow_links(true).max_depth(MAX_PACK_DEPTH);
    let mut entries = walk.sort_by_file_name().into_iter();
    while let Some(entry) = entries.next() {
        let Some(folder) = entry.ok().filter(|entry| entry.file_type().is_dir()) else { continue };
        let name = folder.file_name().to_string_lossy();
        if folder.depth() > 0 && (name.starts_with('.') || name == "node_modules") {
            entries.skip_current_dir();
        } else if is_pack(folder.path()) {
            packs.push(inspect(folder.path()));
            entries.skip_current_dir();
        }
    }
    packs.retain(|pack| !pack.is_resource_pack);
    packs.sort_by_key(|pack| !pack.uuid.as_deref().is_some_and(|it| VANILLA_UUIDS.contains(&it)));
    let mut ordered = Vec::new();
    while !packs.is_empty() {
        let is_waiting = |uuid: &String| packs.iter().any(|pack| pack.uuid.as_ref() == Some(uuid));
        let ready = packs.iter().position(|pack| !pack.dependencies.iter().any(is_waiting));
        ordered.push(packs.remove(ready.unwrap_or(0)).root);
    }
    ordered
}

/// A pack has a manifest, or else folders of content that are not themselves packs.
fn is_pack(folder: &Path) -> bool {
    let children = || folder.read_dir().into_iter().flatten().flatten();
    let holds_content = |name: &str| FOLDERS.iter().any(|known| name.eq_ignore_ascii_case(known));
    folder.join(MANIFEST).is_file()
        || (children().any(|child| holds_content(&child.file_name().to_string_lossy()))
            && !children().any(|child| child.path().join(MANIFEST).is_file()))
}

/// A broken manifest is reported when its pack is read, not here.
fn inspect(root: &Path) -> Found {
    let mut found = Found { root: root.to_owned(), ..Found::default() };
    let text = read_text(&root.join(MANIFEST)).unwrap_or_default();
    let Ok(parsed) = json::parse(&text, 0) else { return found };
    let stack = Stack::default();
    let manifest = Node::new(&parsed.root, &stack);
    let each = |list: &str, key: &str| -> Vec<String> {
        let items = manifest.peek(list).into_iter().flat_map(Node::list);
        items.filter_map(|item| item.peek(key)?.as_str()).map(str::to_lowercase).collect()
    };
    let modules = each("modules", "type");
    found.is_resource_pack = !modules.is_empty()
        && modules.iter().all(|module| matches!(module.as_str(), "resources" | "skin_pack"));
    found.uuid = each("header", "uuid").pop();
    found.dependencies = each("dependencies", "uuid");
    found
}
