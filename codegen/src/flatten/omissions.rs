//! Warns of what a plain pack cannot hold.

use crate::json::Node;
use crate::stack::Stack;
use crate::{Code, Severity};

/// The folders that the game has nothing like, each also the key of a profile.
const LEFT_OUT: [&str; 3] = ["traits", "genes", "variants"];

/// The folders that the game reads and the compiler does not.
const UNREAD: &[&str] = &[
    "cameras",
    "dialogue",
    "dimensions",
    "feature_rules",
    "features",
    "item_catalog",
    "scripts",
    "structures",
    "texts",
    "worldgen",
];

/// Reports the traits, genes and variants that the `profile` of entity `id` lists.
pub(super) fn report_lists(id: &str, profile: Node<'_>) {
    for list in LEFT_OUT.into_iter().filter_map(|key| profile.peek(key)) {
        let (key, names) = (list.key(), list.json.to_plain());
        let message = format!("the game has no {key}, so `{id}` is written without {names}");
        list.warn_key(Code::NotFlattened, message);
    }
}

/// Reports the files and folders that are not carried over.
pub(super) fn report_files(stack: &Stack) {
    for folder in LEFT_OUT {
        for file in stack.documents_in(folder) {
            let message = format!("the game has no {folder}, so this file is left out");
            file.report(Severity::Warning, Code::NotFlattened, 0, message);
        }
    }
    report_unread_folders(stack);
}

fn report_unread_folders(stack: &Stack) {
    // The first pack is the built-in one, which has no folder.
    for pack in stack.packs.iter().skip(1).filter(|it| !it.is_base) {
        let own = Vec::from_iter(stack.files().filter(|it| std::ptr::eq(it.pack(), pack)));
        let Some(file) = own.iter().find(|it| it.key() == "manifest.json").or(own.first()) else {
            continue;
        };
        let unread = UNREAD.iter().filter(|it| pack.root.join(it).is_dir());
        let names = Vec::from_iter(unread.map(|it| format!("`{it}`"))).join(", ");
        if !names.is_empty() {
            let message = format!("these folders of this pack are not carried over: {names}");
            file.report(Severity::Warning, Code::NotFlattened, 0, message);
        }
    }
}
