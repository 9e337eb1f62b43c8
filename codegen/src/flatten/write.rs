//! A flat pack's manifest, and its folder.

use std::path::{Component, Path};
use std::{fs, io};

use serde_json::json;

use super::{BY_CLIP, BY_IDENTIFIER, BY_PATH, FlatPack, engine};
use crate::stack::Stack;

/// Marks a folder as ours to replace.
const DESCRIPTION: &str = "Flattened by mobkilnc";

impl FlatPack {
    /// Writes the pack into a folder that is new, empty, or holds an earlier such pack.
    pub fn write_to(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let is_ours = fs::read_to_string(folder.join("manifest.json"))
            .is_ok_and(|it| it.contains(DESCRIPTION));
        if !is_ours && fs::read_dir(folder)?.next().is_some() {
            return Err(io::Error::other("it holds other files; name a new or empty folder"));
        }
        let written = BY_IDENTIFIER
            .iter()
            .map(|it| &it.0)
            .chain(BY_PATH)
            .chain(BY_CLIP)
            .chain(&["entities", "recipes"]);
        written
            .map(|it| folder.join(it))
            .filter(|it| it.is_dir())
            .try_for_each(fs::remove_dir_all)?;
        for (path, text) in self.files.values() {
            if !Path::new(path).components().all(|part| matches!(part, Component::Normal(_))) {
                return Err(io::Error::other(format!("{path:?} leads outside it")));
            }
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, text)?;
        }
        Ok(())
    }
}

/// Its ids follow from the packs' names, so that the game sees a later flattening as the same pack.
pub(super) fn manifest(stack: &Stack) -> String {
    let packs = || stack.packs.iter().filter(|it| !it.is_base);
    let name = packs().map(|it| it.name.as_str()).collect::<Vec<_>>().join(" + ");
    let uuid = |part: &str| {
        let hex =
            format!("{:032x}", xxhash_rust::xxh3::xxh3_128(format!("{part} {name}").as_bytes()));
        format!("{}-{}-4{}-8{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..])
    };
    let manifest = json!({
        "format_version": 2,
        "header": {
            "name": name,
            "description": DESCRIPTION,
            "uuid": uuid("header"),
            "version": [1, 0, 0],
            "min_engine_version": engine(stack).0,
        },
        "modules": [{ "type": "data", "uuid": uuid("module"), "version": [1, 0, 0] }],
    });
    format!("{manifest:#}\n")
}
