//! A flattened pack has the winners of its stack, whatever their paths.

use serde_json::{Value, json};

use super::Workshop;

/// Flattens `a b`, and gives each file under `folder` in the order in which it is read.
fn flattened(shop: &Workshop, folder: &str) -> Vec<Value> {
    let (status, output) = shop.run("flatten a b --out flat");
    assert_eq!(status, 0, "{output}");
    let entries = walkdir::WalkDir::new(shop.0.path().join("flat").join(folder)).into_iter();
    let mut paths =
        Vec::from_iter(entries.map(|it| it.unwrap().into_path()).filter(|it| it.is_file()));
    paths.sort();
    paths.iter().map(|it| serde_json::from_str(&shop.read(it).unwrap()).unwrap()).collect()
}

#[test]
fn clips_win_by_id() {
    for folder in ["animations", "animation_controllers"] {
        let clip = |word: &str| match (folder, format!("/say {word}")) {
            ("animations", say) => json!({ "timeline": { "0.0": say } }),
            (_, say) => json!({ "states": { "default": { "on_entry": [say] } } }),
        };
        let shop = Workshop::new();
        for (path, clips) in [
            ("a/_/z.json", json!({ "replaced": clip("old"), "kept": clip("kept") })),
            ("a/_/same.json", json!({ "lower": clip("lower") })),
            ("b/_/a.json", json!({ "replaced": clip("new") })),
            ("b/_/same.json", json!({ "upper": clip("upper") })),
        ] {
            shop.write(&path.replace('_', folder), json!({ folder: clips }));
        }
        let files = flattened(&shop, folder);
        let clips = files.iter().flat_map(|it| it[folder].as_object().unwrap().values().cloned());
        assert_eq!(Vec::from_iter(clips), ["new", "lower", "upper", "kept"].map(clip));
        assert_eq!(shop.check("flat"), [""; 0]);
    }
}

fn recipe(kind: &str, id: &str, station: &str, output: &str) -> Value {
    json!({ format!("minecraft:recipe_{kind}"): {
        "description": { "identifier": id }, "tags": [station], "input": "kelp", "output": output,
    }})
}

#[test]
fn recipes_win_by_identifier() {
    let shop = Workshop::new();
    let old = recipe("shapeless", "farm:soup", "crafting_table", "bowl");
    let new = recipe("shapeless", "farm:soup", "crafting_table", "bread");
    let cut = recipe("shapeless", "farm:soup", "stonecutter", "stone");
    let other = recipe("shapeless", "farm:pie", "crafting_table", "cake");
    shop.write("a/recipes/z.json", old).write("a/recipes/same.json", &cut);
    shop.write("b/recipes/a.json", &new).write("b/recipes/same.json", &other);
    assert_eq!(flattened(&shop, "recipes"), [new, cut, other]);
}

#[test]
fn the_higher_packs_furnace_recipe_cooks() {
    for id in ["farm:old", "farm:new"] {
        let shop = Workshop::new();
        shop.write("a/recipes/z.json", recipe("furnace", "farm:old", "furnace", "bowl"));
        shop.write("b/recipes/a.json", recipe("furnace", id, "furnace", "bread"));
        assert_eq!(shop.run("flatten a b --out flat").0, 0);
        assert_eq!(shop.run("emit flat --out out").0, 0);
        let items = shop.read("out/all_items.rs").unwrap();
        assert!(items.contains("BREAD") && !items.contains("BOWL"), "{items}");
    }
}

#[test]
fn molang_that_would_change_its_meaning_is_reported() {
    for (molang, changes) in [("v.a && v.b || v.c", true), ("1 / v.a", true), ("v.a + 1", false)] {
        let shop = Workshop::new();
        for (pack, minor) in [("a", 16), ("b", 21)] {
            let manifest = json!({ "header": { "min_engine_version": [1, minor, 0] } });
            shop.write(&format!("{pack}/manifest.json"), manifest);
        }
        shop.write("a/animations/a.json", json!({ "animations": { "a": { "loop": molang } } }));
        let (_, output) = shop.run("flatten a b --out flat");
        assert_eq!(output.contains("not-flattened"), changes, "{output}");
    }
}
