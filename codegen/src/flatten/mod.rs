//! The stack as one plain pack.

mod omissions;
mod recipes;
mod write;

use std::collections::BTreeMap;

use serde_json::json;

use crate::animation::{ClipFile, clip_files};
use crate::json::Node;
use crate::names::namespaced;
use crate::profiles::{self, DEFAULT_FORMAT, Profiles};
use crate::stack::{Definition, File, Stack, Version};

/// The folders whose files win by identifier, and their main keys.
const BY_IDENTIFIER: &[(&str, &[&str])] = &[
    ("biomes", &["minecraft:biome"]),
    ("blocks", &["minecraft:block"]),
    ("items", &["minecraft:item"]),
    ("spawn_rules", &["minecraft:spawn_rules"]),
];
/// The folders whose files win by path.
const BY_PATH: &[&str] = &["functions", "loot_tables", "trading"];
/// The folders whose files hold several definitions, each of which wins by its own id.
const BY_CLIP: &[&str] = &["animation_controllers", "animations"];

/// Every pack's list of this name counts, so the flat pack gets them joined.
const TICK_LIST: &str = "functions/tick.json";

/// The `min_engine_version` of the flat pack, which selects the rules for all of its Molang.
pub(crate) fn engine(stack: &Stack) -> Version {
    let packs = stack.packs.iter().filter(|it| !it.is_base);
    packs.filter_map(|it| it.min_engine_version).max().unwrap_or(DEFAULT_FORMAT)
}

/// A behavior pack that the game can load.
#[derive(Debug, Default)]
pub struct FlatPack {
    /// Each file's path and text, by its path in lower case.
    files: BTreeMap<String, (String, String)>,
}

impl FlatPack {
    /// Gathers what wins, less what base packs supply, and reports what a plain pack cannot hold.
    pub(crate) fn of(stack: &Stack, profiles: &Profiles) -> Self {
        let mut pack = Self::default();
        for entity in profiles::entities(stack, profiles) {
            match profiles.get(&entity.id) {
                Some(mob) => pack.add_patched(&entity, Node::new(&mob.profile, stack)),
                None => pack.copy(entity.body.file()),
            }
        }
        // Compiling has said all there is to say about these files.
        stack.quietly(|| {
            let defined =
                BY_IDENTIFIER.iter().flat_map(|(folder, keys)| stack.definitions(folder, keys));
            defined.for_each(|it| pack.copy(it.body.file()));
            for (folder, extension) in
                BY_PATH.iter().flat_map(|it| [(it, "json"), (it, "mcfunction")])
            {
                stack
                    .files_with_extension(folder, extension)
                    .into_iter()
                    .filter(|it| it.key() != TICK_LIST)
                    .for_each(|it| pack.copy(it));
            }
            BY_CLIP.iter().flat_map(|it| clip_files(stack, it)).for_each(|it| pack.add_clips(&it));
            pack.add_recipes(stack);
            pack.join_tick_lists(stack);
        });
        omissions::report_files(stack);
        pack.add("manifest.json", write::manifest(stack));
        pack
    }

    fn copy(&mut self, file: File<'_>) {
        self.copy_to(file.path(), file);
    }

    fn copy_to(&mut self, path: &str, file: File<'_>) {
        if let Some(text) = file.text().filter(|_| !file.pack().is_base) {
            self.add(path, text.to_owned());
        }
    }

    /// Adds a file of controllers or timelines, less those that are replaced.
    fn add_clips(&mut self, ClipFile { list, winners, .. }: &ClipFile<'_>) {
        let file = list.file();
        if winners.len() == list.entries().count() {
            return self.copy(file);
        }
        let is_needed = !winners.is_empty() && !file.pack().is_base;
        let Some(root) = file.json().filter(|_| is_needed) else { return };
        let mut root = root.json.to_plain();
        root[list.key()] = winners.iter().map(|it| (it.key(), it.json.to_plain())).collect();
        self.add(file.path(), format!("{root:#}\n"));
    }

    fn join_tick_lists(&mut self, stack: &Stack) {
        let files = stack.all_files_in("functions", "json").into_iter();
        let lists = files.filter(|it| it.key() == TICK_LIST && !it.pack().is_base);
        let lists = lists.filter_map(|it| it.json()?.peek("values"));
        let values = Vec::from_iter(lists.flat_map(Node::list).map(|it| it.json.to_plain()));
        if !values.is_empty() {
            self.add(TICK_LIST, format!("{:#}\n", json!({ "values": values })));
        }
    }

    fn add_patched(&mut self, entity: &Definition<'_>, profile: Node<'_>) {
        omissions::report_lists(&entity.id, profile);
        let mut body = entity.body.json.to_plain();
        let tidy = |set: &mut serde_json::Value| {
            let Some(set) = set.as_object_mut() else { return };
            let kinds = std::mem::take(set).into_iter();
            let kinds =
                kinds.filter(|(kind, value)| kind != crate::traits::MARKER && *value != false);
            // A profile may leave out `minecraft:`, and the game may not.
            let is_name = |key: &str| key.starts_with(|it: char| it.is_ascii_alphabetic());
            set.extend(
                kinds.map(|(key, it)| (if is_name(&key) { namespaced(&key) } else { key }, it)),
            );
        };
        body.get_mut("components").into_iter().for_each(tidy);
        let groups = body.get_mut("component_groups").and_then(|it| it.as_object_mut());
        groups.into_iter().flat_map(|it| it.values_mut()).for_each(tidy);
        let format = entity.format_version.unwrap_or(DEFAULT_FORMAT).to_string();
        let own = entity.body.file();
        let made_up = format!("entities/{}.json", entity.id.replace(':', "_"));
        let path = if own.key().starts_with("entities/") { own.path() } else { &made_up };
        self.add(
            path,
            format!("{:#}\n", json!({ "format_version": format, "minecraft:entity": body })),
        );
    }

    /// Two packs may keep different definitions at one path; the later gets a number.
    fn add(&mut self, wanted: &str, text: String) {
        let (stem, extension) = wanted.rsplit_once('.').unwrap_or((wanted, ""));
        let mut paths = std::iter::once(wanted.to_owned())
            .chain((2..).map(|n| format!("{stem}_{n}.{extension}")));
        if let Some(path) = paths.find(|path| !self.files.contains_key(&path.to_lowercase())) {
            self.files.insert(path.to_lowercase(), (path, text));
        }
    }
}
