//! Writes our own packs again with random damage: values swapped, lost, doubled or made extreme.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use fastrand::Rng;
use serde_json::{Value, json};
use walkdir::WalkDir;

/// Between them, they have every kind of file and most kinds of value.
const PACKS: &[&str] = &[
    "../packs/starter",
    "packs/blocks",
    "packs/event_rules",
    "packs/filter_rules",
    "packs/loot",
    "packs/molang",
    "packs/spawn_rules",
    "pass/legacy",
];

/// About one value in this many is damaged.
const RARITY: u32 = 20;

/// The files to damage.
pub struct Originals {
    files: BTreeMap<PathBuf, Value>,
    /// Every object member of every file, to graft elsewhere.
    members: Vec<(String, Value)>,
}

impl Originals {
    pub fn read() -> io::Result<Self> {
        let mut originals = Self { files: BTreeMap::new(), members: Vec::new() };
        for (index, pack) in PACKS.iter().enumerate() {
            for entry in WalkDir::new(pack).min_depth(2).sort_by_file_name() {
                let path = entry?.into_path();
                let text = fs::read_to_string(&path).unwrap_or_default();
                let Ok(value) = serde_json::from_str(&text) else { continue };
                originals.collect_members(&value);
                let mut inner = path.strip_prefix(pack).unwrap_or(&path).to_owned();
                if originals.files.contains_key(&inner) {
                    inner.set_extension(format!("{index}.json"));
                }
                originals.files.insert(inner, value);
            }
        }
        Ok(originals)
    }

    fn collect_members(&mut self, value: &Value) {
        for (key, member) in value.as_object().into_iter().flatten() {
            self.members.push((key.clone(), member.clone()));
            self.collect_members(member);
        }
        value.as_array().into_iter().flatten().for_each(|item| self.collect_members(item));
    }

    /// Writes a mutant of each file into `pack`.
    pub fn write_mutants(&self, pack: &Path, seed: u64) -> io::Result<()> {
        let rng = &mut Rng::with_seed(seed);
        for (path, original) in &self.files {
            let mut mutant = original.clone();
            self.mutate(&mut mutant, rng);
            write_if_changed(&pack.join(path), &mutant)?;
        }
        Ok(())
    }

    fn mutate(&self, value: &mut Value, rng: &mut Rng) {
        let children: Vec<_> = match value {
            Value::Array(items) => items.iter_mut().collect(),
            Value::Object(members) => members.values_mut().collect(),
            _ => Vec::new(),
        };
        for child in children {
            self.mutate(child, rng);
            // Losing a large part would leave little to compile.
            let is_small = || child.to_string().len() < 400;
            if rng.u32(..RARITY) == 0 && is_small() {
                *child = self.damaged(child.take(), rng);
            }
        }
    }

    fn damaged(&self, value: Value, rng: &mut Rng) -> Value {
        let (key, graft) = self.members[rng.usize(..self.members.len())].clone();
        let numbers =
            [0.0, -0.0, -1.0, 0.5, 255.0, 256.0, 65536.0, 2147483648.0, 1e-50, -1e39, 1e300];
        let texts = [
            "",
            " ",
            "self",
            "\"*/\\\n\u{202e}",
            "a<b>",
            ":",
            "é:é",
            "1/0",
            "1e39",
            "v.a = v.a.b;",
        ];
        match (rng.u32(..8), value) {
            (0, _) => graft,
            (1, _) => {
                rng.choice([json!(null), json!(true), json!([]), json!({}), json!([[]])]).into()
            }
            (2, value) => json!([value, value]),
            (_, Value::Number(_)) => rng.choice(numbers).into(),
            (3..6, Value::String(text)) => {
                let mut letters: Vec<_> = text.chars().collect();
                let at = rng.usize(..=letters.len());
                let end = letters.len().min(at + rng.usize(..3));
                letters.splice(at..end, rng.choice(*b"()?:;!-.,'=0 ").map(char::from));
                String::from_iter(letters).into()
            }
            (_, Value::String(_)) => rng.choice(texts).into(),
            (3..6, Value::Object(mut members)) => {
                members.insert(key, graft);
                members.into()
            }
            (_, Value::Object(members)) => members.into_iter().filter(|_| rng.bool()).collect(),
            (_, Value::Array(items)) => {
                items.iter().chain(&items).filter(|_| rng.bool()).cloned().collect()
            }
            (_, other) => json!(other != true),
        }
    }
}

/// Leaves an equal file alone: a newer one would make cargo run the build script again.
pub fn write_if_changed(path: &Path, value: &Value) -> io::Result<()> {
    let text = format!("{value:#}");
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    if fs::read_to_string(path).is_ok_and(|old| old == text) {
        Ok(())
    } else {
        fs::write(path, text)
    }
}
