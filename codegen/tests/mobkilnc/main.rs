//! `mobkilnc`, run as a user runs it.
#![cfg(feature = "cli")]

mod flatten;
mod follow_ons;
mod layouts;
mod legacy;
mod limits;
mod profiles;

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

struct Workshop(TempDir);

impl Workshop {
    fn new() -> Self {
        Self(tempdir().unwrap())
    }

    fn write(&self, path: &str, text: impl ToString) -> &Self {
        self.write_bytes(path, text.to_string())
    }

    fn write_bytes(&self, path: &str, bytes: impl AsRef<[u8]>) -> &Self {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    fn read(&self, path: impl AsRef<Path>) -> Option<String> {
        fs::read_to_string(self.0.path().join(path)).ok()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mobkilnc"));
        command.current_dir(&self.0).args(arguments.split(' ')).env_remove("MOBKILN_KEEP_GOING");
        command
    }

    /// The exit status and the output.
    fn run(&self, arguments: &str) -> (i32, String) {
        let output = self.command(arguments).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    }

    /// Each diagnostic of a check, as "severity code file".
    fn check(&self, arguments: &str) -> Vec<String> {
        findings(&self.run(&format!("check --json {arguments}")).1)
    }

    /// The Rust of the entity `farm:NAME`, if the packs have it.
    fn emitted(&self, arguments: &str, name: &str) -> Option<String> {
        let (status, output) = self.run(&format!("emit {arguments} --out out"));
        assert_eq!(status, 0, "{output}");
        self.read(format!("out/entity_farm_{name}.rs"))
    }
}

fn findings(output: &str) -> Vec<String> {
    let report: Value = serde_json::from_str(output).unwrap();
    let brief =
        |it: &Value| ["severity", "code", "file"].map(|key| it[key].as_str().unwrap()).join(" ");
    report["diagnostics"].as_array().unwrap().iter().map(brief).collect()
}

fn zip(files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let options = zip::write::SimpleFileOptions::default().compression_level(Some(1));
        archive.start_file(name.as_ref(), options).unwrap();
        archive.write_all(bytes.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn entity(id: &str, width: impl Into<Value>) -> Value {
    json!({"format_version": "1.21.0", "minecraft:entity": {
        "description": {"identifier": id},
        "components": {"minecraft:collision_box": {"width": width.into()}},
    }})
}

#[test]
fn json_output_locates_mistakes() {
    let shop = Workshop::new();
    shop.write("farm/entities/yak.json", "\u{feff}{\r\n  \"é\": 1 2\r\n}");
    let (status, output) = shop.run("check farm --json");
    let expected = json!([{
        "severity": "error", "code": "syntax", "file": "farm/entities/yak.json", "line": 2, "column": 10,
        "message": "expected a comma or the matching closing bracket",
    }]);
    let output: Value = serde_json::from_str(&output).unwrap();
    assert_eq!((status, &output["diagnostics"]), (1, &expected));
}

#[test]
fn flags_decide_what_warnings_do() {
    let shop = Workshop::new();
    shop.write("a/entities/yak.json", entity("farm:yak", "wide"));
    shop.write("b/entities/ox.json", entity("farm:ox", 1)).write("empty/notes.txt", "");
    let statuses = [
        ("check a", 0),
        ("check a --deny-warnings", 1),
        ("check a --deny-warnings --allow wrong-type", 0),
        ("check b --base a --deny-warnings", 0),
        ("check a --allow wrong-typ", 2),
        ("check missing", 2),
        ("check empty", 1),
    ];
    for (arguments, status) in statuses {
        assert_eq!(shop.run(arguments).0, status, "{arguments}");
    }
}

#[test]
fn later_packs_and_dependents_override() {
    let shop = Workshop::new();
    shop.write("packs/a/entities/one.json", entity("farm:yak", 1.25));
    shop.write("packs/b/entities/other.json", entity("farm:yak", 2.75));
    let has_width = |arguments: &str, width: &str| {
        shop.run(&format!("emit {arguments} --out out"));
        shop.read("out/entity_farm_yak.rs").unwrap().contains(width)
    };
    assert!(has_width("packs", "2.75"));
    assert!(has_width("packs/b packs/a", "1.25"));
    shop.write("packs/a/manifest.json", json!({"dependencies": [{"uuid": "B"}]}));
    shop.write("packs/b/manifest.json", json!({"header": {"uuid": "b"}}));
    assert!(has_width("packs", "1.25"));
}

#[test]
fn emit_touches_only_what_changed() {
    let shop = Workshop::new();
    for (name, width) in [("elk", 1), ("ox", 2), ("yak", 3)] {
        shop.write(&format!("farm/entities/{name}.json"), entity(&format!("farm:{name}"), width));
    }
    shop.run("emit farm --out out");
    shop.write("out/entity_farm_yak.rs", "not rewritten").write("out/mine.rs", "kept");
    shop.write("farm/entities/ox.json", entity("farm:ox", 4.5));
    fs::remove_file(shop.0.path().join("farm/entities/elk.json")).unwrap();
    shop.run("emit farm --out out");
    assert_eq!(shop.read("out/entity_farm_yak.rs").unwrap(), "not rewritten");
    assert!(shop.read("out/entity_farm_ox.rs").unwrap().contains("4.5"));
    assert_eq!(shop.read("out/entity_farm_elk.rs"), None);
    assert_eq!(shop.read("out/mine.rs").unwrap(), "kept");
}

#[test]
fn keep_going_leaves_out_broken_files() {
    let shop = Workshop::new();
    shop.write("farm/entities/ox.json", "{").write("farm/entities/yak.json", entity("farm:yak", 1));
    assert_eq!(shop.run("emit farm --out out").0, 1);
    assert_eq!(shop.read("out/mod.rs"), None);
    let output =
        shop.command("emit farm --out out").env("MOBKILN_KEEP_GOING", "1").output().unwrap();
    assert!(output.status.success());
    assert!(String::from_utf8_lossy(&output.stdout).contains("left out farm/entities/ox.json"));
    assert!(shop.read("out/entity_farm_yak.rs").is_some());
}

#[test]
fn pack_text_cannot_steer_the_terminal() {
    let shop = Workshop::new();
    let text = entity("farm:yak", "RED").to_string().replace("RED", "\u{1b}[31m\u{202e}");
    let (_, output) = shop.write("farm/entities/yak.json", text).run("check farm");
    assert!(output.contains("wrong-type") && !output.contains(['\u{1b}', '\u{202e}']), "{output}");
}

#[test]
fn a_files_name_cannot_steer_the_terminal() {
    let shop = Workshop::new();
    shop.write("farm/entities/\u{202e}.json", "{");
    let output =
        shop.command("emit farm --out out").env("MOBKILN_KEEP_GOING", "1").output().unwrap();
    let output = String::from_utf8(output.stdout).unwrap();
    assert!(output.contains("left out") && !output.contains('\u{202e}'), "{output}");
}

#[test]
fn what_came_with_pasting_is_named() {
    for (path, text, cause) in [
        ("entities/a.json", "```json\n{}\n```", "code fence"),
        ("mobs/a.yaml", "```yaml\na: 1\n```", "code fence"),
        ("entities/a.json", "{“a”: 1}", "curly quote"),
    ] {
        let (_, output) = Workshop::new().write(&format!("farm/{path}"), text).run("check farm");
        assert!(output.contains(cause), "{output}");
    }
}
