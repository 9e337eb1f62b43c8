//! Which controllers and timelines win. A file holds several, and each wins by its own id.

use rustc_hash::FxHashMap;

use crate::Code;
use crate::json::{Node, Object};
use crate::stack::{Stack, Version};

/// A file of controllers or of timelines.
pub(crate) struct ClipFile<'a> {
    /// The object that holds them.
    pub list: Node<'a>,
    pub format: Version,
    /// Those that nothing later replaces.
    pub winners: Vec<Node<'a>>,
}

/// Every pack's files under `folder`, lowest first.
pub(crate) fn clip_files<'a>(stack: &'a Stack, folder: &'static str) -> Vec<ClipFile<'a>> {
    let mut files = Vec::new();
    let mut latest = FxHashMap::default();
    for root in stack.all_files_in(folder, "json").into_iter().filter_map(|file| file.json()) {
        let mut top = Object::new(root);
        let Some(list) = top.get(folder) else {
            root.warn(Code::StrayFile, format!("this file has no `{folder}`, so it is skipped"));
            continue;
        };
        let format = top.get("format_version").and_then(Version::read).unwrap_or(Version::BETA);
        top.finish();
        let clips = Vec::from_iter(list.entries());
        for &clip in &clips {
            let hidden = latest.insert(clip.key().to_lowercase(), clip).map(Node::file);
            if let Some(other) = hidden.filter(|it| it.is_in_pack_of(root.file())) {
                clip.warn_key(Code::DuplicateIdentifier, other.also_defines(clip.key()));
            }
        }
        files.push(ClipFile { list, format, winners: clips });
    }
    for file in &mut files {
        file.winners.retain(|it| latest[&it.key().to_lowercase()].span() == it.span());
    }
    files
}
