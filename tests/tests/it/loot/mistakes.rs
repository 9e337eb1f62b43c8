//! What the compiler says about tables, and how it copes with huge ones.

use std::fs;

use mobkiln_codegen::{Code, Compilation, Compiler, Severity};
use serde_json::{Value, json};

fn compile(tables: impl IntoIterator<Item = Value>) -> Compilation {
    let pack = tempfile::tempdir().unwrap();
    let folder = pack.path().join("loot_tables");
    fs::create_dir(&folder).unwrap();
    for (index, pool) in tables.into_iter().enumerate() {
        fs::write(folder.join(format!("{index}.json")), json!({"pools": [pool]}).to_string())
            .unwrap();
    }
    Compiler::new().pack(pack.path()).compile()
}

/// Tables that each roll the next, and a last one that gives an item.
fn chain(length: usize, rolls: u32) -> impl Iterator<Item = Value> {
    let link = move |next| json!({"rolls": rolls, "entries": [{"type": "loot_table", "name": format!("loot_tables/{next}")}]});
    (1..length).map(link).chain([json!({"entries": [{"type": "item", "name": "stone"}]})])
}

#[test]
fn the_fixture_s_mistakes_are_reported_where_they_are() {
    let found = Compiler::new().pack("packs/loot").check().diagnostics;
    let lines = found
        .iter()
        .map(|it| format!("{}:{}:{} {}: {}\n", it.file, it.line, it.column, it.code, it.message));
    insta::assert_snapshot!(lines.collect::<String>());
}

#[test]
fn misspelt_names_get_suggestions() {
    let entry = json!({"type": "item", "name": "diamnd", "functions": [{"function": "set_cuont"}], "conditions": [{"condition": "is_bab"}]});
    let found = compile([json!({"entries": [entry]})]).diagnostics;
    assert_eq!(
        Vec::from_iter(found.iter().map(|it| it.message.as_str())),
        [
            "unknown item `diamnd`; did you mean `minecraft:diamond`?",
            "unknown function `set_cuont`; did you mean `set_count`?",
            "unknown condition `is_bab`; did you mean `is_baby`?"
        ]
    );
}

#[test]
fn tables_that_would_never_finish_are_refused() {
    assert_eq!(compile(chain(4, 30)).diagnostics, []);
    for refused in [compile(chain(40, 2)), compile(chain(2, u32::MAX >> 1)), compile(chain(200, 1))]
    {
        let first = &refused.diagnostics[0];
        assert_eq!((first.severity, first.code), (Severity::Error, Code::Limit));
    }
}

#[test]
fn a_thousand_plain_entries_need_no_code_of_their_own() {
    let entry = |weight| json!({"type": "item", "name": "stone", "weight": weight, "functions": [{"function": "set_count", "count": [1, 9]}]});
    let generated =
        compile([json!({"entries": Vec::from_iter((1..=1000).map(entry))})]).generated.unwrap();
    let (_, code) = generated.files().find(|(name, _)| name == "loot_0.rs").unwrap();
    assert_eq!((code.matches("pub fn ").count(), code.matches("=>").count()), (1, 0));
}
