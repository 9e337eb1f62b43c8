//! Files that win by the identifier that they define, whatever their path.

use std::collections::BTreeMap;

use super::{File, Stack, Version, report_hiding};
use crate::Code;
use crate::json::Node;
use crate::names::namespaced;

/// The oldest format of entities and spawn rules, and the first that mobkiln does not know.
const KNOWN_FORMATS: std::ops::Range<Version> = Version([1, 8, 0])..Version([1, 27, 0]);

/// The file that wins for one identifier.
#[derive(Clone)]
pub(crate) struct Definition<'a> {
    /// Namespaced and in lower case.
    pub id: String,
    /// The value under the file's main key.
    pub body: Node<'a>,
    /// The file's `format_version`, if it has one.
    pub format_version: Option<Version>,
}

impl Stack {
    /// The definitions under `folder` that win by `description.identifier`, sorted by it.
    /// A file's main key is one of `main_keys`, such as `minecraft:entity`.
    pub fn definitions(&self, folder: &str, main_keys: &[&'static str]) -> Vec<Definition<'_>> {
        let mut winners = BTreeMap::<String, Definition<'_>>::new();
        for file in self.all_files_in(folder, "json") {
            let Some((definition, id)) = read_definition(file, main_keys) else { continue };
            let Some(hidden) = winners.insert(definition.id.clone(), definition) else { continue };
            if hidden.body.file().is_in_pack_of(file) {
                id.warn(Code::DuplicateIdentifier, hidden.body.file().also_defines(&hidden.id));
            } else {
                report_hiding(file, id.span().offset, hidden.body.file());
            }
        }
        winners.into_values().collect()
    }
}

fn check_format(root: Node<'_>, format: Option<Version>) {
    match (root.peek("format_version"), format) {
        (None, _) => root.warn(Code::MissingField, "missing field `format_version`"),
        (Some(node), Some(format))
            if format != Version::BETA && !KNOWN_FORMATS.contains(&format) =>
        {
            let message = format!("unknown format_version {format}; mobkiln knows 1.8.0 to 1.26");
            node.warn(Code::WrongVersion, message);
        }
        _ => {}
    }
}

fn read_definition<'a>(
    file: File<'a>,
    main_keys: &[&'static str],
) -> Option<(Definition<'a>, Node<'a>)> {
    let root = file.json()?;
    let mut top = crate::json::Object::new(root);
    let Some(body) = top.any(main_keys) else {
        let key = main_keys.first()?;
        let misspelt =
            root.children().find(|it| mobkiln_facts::closest(it.key(), [*key]).is_some());
        let hint = misspelt.map_or(String::new(), |_| format!("; did you mean `{key}`?"));
        let message = format!("this file has no `{key}`, so it is skipped{hint}");
        misspelt.unwrap_or(root).warn_key(Code::StrayFile, message);
        return None;
    };
    let format_version = top.get("format_version").and_then(Version::read);
    if matches!(body.key(), "minecraft:entity" | "minecraft:spawn_rules") {
        check_format(root, format_version);
    }
    top.ignore(&["use_beta_features"]);
    top.finish();
    let description = body.peek("description");
    let node = description.and_then(|description| description.peek("identifier"));
    let Some(id) = node.and_then(Node::as_str).filter(|id| !id.trim().is_empty()) else {
        let message = "`description.identifier` must be a name such as `farm:yak`";
        node.or(description).unwrap_or(body).error(Code::MissingIdentifier, message);
        return None;
    };
    Some((Definition { id: namespaced(id), body, format_version }, node?))
}
