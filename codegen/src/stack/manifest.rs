//! What a pack's manifest says about its place in the stack.

use super::Stack;
use super::content::Content;
use super::folder::Folder;
use crate::json::{self, Node};

pub(super) const MANIFEST: &str = "manifest.json";

/// The `header.uuid` of Mojang's own behavior pack, as published and as shipped with the game.
const VANILLA_UUIDS: &[&str] =
    &["ee649bcf-256c-4013-9068-6a802b89d756", "fe9f8597-5454-481a-8730-8d070a8e2e58"];

/// The parts of a manifest that are needed before its pack is read.
#[derive(Clone, Debug, Default)]
pub(crate) struct Manifest {
    pub(super) uuid: Option<String>,
    pub(super) dependencies: Vec<String>,
    pub(super) is_resource_pack: bool,
    /// The folder of the subpack that the game picks on a capable device: the highest tier.
    pub(super) subpack: Option<String>,
}

impl Manifest {
    /// A broken manifest is reported when its pack is read, not here.
    pub(super) fn of(pack: &Folder) -> Option<Self> {
        let (_, content) = pack.files.iter().find(|it| it.0.eq_ignore_ascii_case(MANIFEST))?;
        let copy = match content {
            Content::Disk(path) => Content::Disk(path.clone()),
            Content::Unpacked(bytes) => Content::Unpacked(bytes.clone()),
            Content::Unlisted(_) | Content::Refused(_) => return None,
        };
        let (parsed, stack) = (json::parse(&copy.into_text().ok()?, 0).ok()?, Stack::default());
        let manifest = Node::new(&parsed.root, &stack);
        let items = |list| manifest.peek(list).into_iter().flat_map(Node::list);
        let each = |list, key| -> Vec<String> {
            items(list).filter_map(|item| item.peek(key)?.as_str()).map(str::to_lowercase).collect()
        };
        let modules = each("modules", "type");
        let is_for_clients = |module: &String| matches!(&**module, "resources" | "skin_pack");
        let tier = |subpack: &Node<'_>| {
            let tier = subpack.peek("memory_tier").or(subpack.peek("memory_performance_tier"));
            tier.and_then(Node::as_f64).unwrap_or_default() as i64
        };
        let subpack = items("subpacks").max_by_key(tier);
        Some(Self {
            uuid: each("header", "uuid").pop(),
            dependencies: each("dependencies", "uuid"),
            is_resource_pack: !modules.is_empty() && modules.iter().all(is_for_clients),
            subpack: subpack.and_then(|it| it.peek("folder_name")?.as_str()).map(str::to_owned),
        })
    }

    pub(super) fn is_vanilla(&self) -> bool {
        self.uuid.as_deref().is_some_and(|uuid| VANILLA_UUIDS.contains(&uuid))
    }

    pub(super) fn depends_on(&self, other: &Self) -> bool {
        other.uuid.as_ref().is_some_and(|uuid| self.dependencies.contains(uuid))
    }
}
