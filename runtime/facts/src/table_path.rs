//! How loot and trade tables are named.

use rapidfuzz::distance::osa;

use crate::closest;

/// A table's path in lower case with forward slashes, less `.json` and the leading `folder`.
pub fn table_key(path: &str, folder: &str) -> String {
    let path = path.trim().to_lowercase();
    let parts = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
    let mut parts = parts.peekable();
    parts.next_if_eq(&folder);
    let key = parts.collect::<Vec<_>>().join("/");
    key.strip_suffix(".json").unwrap_or(&key).to_owned()
}

/// The position of the one of `paths` that `wanted` names, or else the one it most likely meant.
pub fn find_table<'a>(
    wanted: &str,
    folder: &str,
    paths: impl Iterator<Item = &'a str>,
) -> Result<usize, Option<&'a str>> {
    fn file_name(key: &str) -> &str {
        key.rsplit('/').next().unwrap_or(key)
    }
    let wanted = table_key(wanted, folder);
    let paths = Vec::from_iter(paths);
    // Commands look tables up as they run, so the usual spelling must not cost a key for every table.
    let file = format!("{}.json", file_name(&wanted));
    let is_wanted = |path: &&str| path.ends_with(&file) && table_key(path, folder) == wanted;
    if let Some(at) = paths.iter().position(is_wanted) {
        return Ok(at);
    }
    let known: Vec<_> = paths.into_iter().map(|path| (table_key(path, folder), path)).collect();
    known.iter().position(|(key, _)| *key == wanted).ok_or_else(|| {
        // Folders are often wrong or left out, and would make unlike names look close.
        let name = closest(file_name(&wanted), known.iter().map(|(key, _)| file_name(key)))?;
        let namesakes = known.iter().filter(|(key, _)| file_name(key) == name);
        namesakes
            .min_by_key(|(key, _)| osa::distance(key.bytes(), wanted.bytes()))
            .map(|&(_, path)| path)
    })
}

#[cfg(test)]
mod tests {
    use super::find_table;

    #[test]
    fn finds_any_spelling_and_suggests_by_file_name() {
        let paths = ["loot_tables/chests/yak.json", "loot_tables/entities/Yak.json"];
        let find = |wanted| find_table(wanted, "loot_tables", paths.into_iter());
        assert_eq!(find(".\\Loot_Tables\\entities\\yak.json"), Ok(1));
        assert_eq!(find("chests/yak"), Ok(0));
        assert_eq!(find("entities/yakk"), Err(Some(paths[1])));
        assert_eq!(find("entities/fox"), Err(None));
    }
}
