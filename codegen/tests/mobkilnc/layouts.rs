//! Packs are found however they are packed and nested.

use serde_json::json;

use crate::{Workshop, entity, zip};

fn yak(width: f32) -> String {
    entity("farm:yak", width).to_string()
}

fn manifest(module: &str) -> String {
    json!({"modules": [{"type": module}]}).to_string()
}

#[test]
fn archives_and_projects_are_read_like_packs() {
    let shop = Workshop::new();
    let pack = zip([("manifest.json", manifest("data")), ("entities\\yak.json", yak(1.25))]);
    let looks = zip([("manifest.json", manifest("resources")), ("animations/a.json", "{".into())]);
    let addon = zip([("BP.mcpack", &pack), ("RP.mcpack", &looks)]);
    let wrapped =
        [("./My Farm/Entities/yak.JSON", yak(1.25)), ("__MACOSX/entities/yak.json", "?".into())];
    let entities = brarchive::serialize([("yak.json", yak(1.25))]).unwrap();
    shop.write_bytes("a.mcpack", &pack).write_bytes("b.MCADDON", &addon);
    shop.write_bytes("c.zip", zip(wrapped))
        .write_bytes("d/download.zip", zip([("b.mcaddon", &addon)]));
    shop.write_bytes("entities.brarchive", &entities)
        .write_bytes("e/__brarchive/entities.brarchive", &entities);
    shop.write("g/src/BP/entities/yak.json", yak(1.25)).write("g/package.json", "{");
    shop.write("g/src/RP/entity/yak.json", "{").write("g/src/RP/items/hay.json", "{");
    shop.write_bytes(
        "h.mctemplate",
        zip([
            ("manifest.json", manifest("world_template")),
            ("behavior_packs/a/manifest.json", manifest("data")),
            ("behavior_packs/a/entities/yak.json", yak(1.25)),
        ]),
    );
    shop.write("i/manifest.json", manifest("data")).write("i/entities/yak.json", yak(1.25));
    for path in [
        "a.mcpack",
        "b.MCADDON",
        "c.zip",
        "d",
        "entities.brarchive",
        "e",
        "g",
        "h.mctemplate",
        "i/manifest.json",
    ] {
        assert_eq!(shop.check(path), [""; 0], "{path}");
        assert!(shop.emitted(path, "yak").unwrap().contains("1.25"), "{path}");
    }
}

#[test]
fn mistakes_in_archives_name_the_inner_file() {
    let shop = Workshop::new();
    shop.write_bytes("farm.mcaddon", zip([("BP.mcpack", zip([("entities/yak.json", "{")]))]));
    let found = shop.check("farm.mcaddon").concat().replace('\\', "/");
    assert_eq!(found, "error syntax farm.mcaddon/BP.mcpack/entities/yak.json");
}

#[test]
fn the_highest_subpack_lies_over_its_pack() {
    let shop = Workshop::new();
    let subpacks = json!([{"folder_name": "rich", "memory_tier": 2}, {"folder_name": "lean", "memory_tier": 0}]);
    shop.write("farm/manifest.json", json!({"subpacks": subpacks}));
    shop.write("farm/entities/yak.json", yak(1.25))
        .write("farm/entities/ox.json", entity("farm:ox", 1));
    shop.write("farm/subpacks/rich/entities/big_yak.json", yak(2.75));
    shop.write("farm/subpacks/rich/entities/ox.json", entity("farm:elk", 1));
    shop.write("farm/subpacks/lean/entities/yak.json", yak(0.25));
    assert_eq!(shop.check("farm"), [""; 0]);
    assert!(shop.emitted("farm", "yak").unwrap().contains("2.75"));
    assert_eq!(["ox", "elk"].map(|name| shop.emitted("farm", name).is_some()), [false, true]);
}

#[test]
fn vanilla_layers_go_by_version_under_everything_else() {
    let shop = Workshop::new();
    for (layer, width) in [("vanilla", 1.25), ("vanilla_1.21.100", 3.75), ("vanilla_1.21.40", 2.25)]
    {
        shop.write(&format!("packs/{layer}/entities/yak.json"), yak(width));
    }
    assert!(shop.emitted("packs", "yak").unwrap().contains("3.75"));
    shop.write("packs/addon/entities/yak.json", yak(4.75));
    assert!(shop.emitted("packs", "yak").unwrap().contains("4.75"));
    assert_eq!(shop.check("packs"), [""; 0]);
}

#[test]
fn vanilla_names_are_checked_only_over_vanilla() {
    let shop = Workshop::new();
    for name in ["zombie", "ghost"] {
        let mut larva = entity(&format!("farm:{name}_larva"), 1);
        larva["minecraft:entity"]["components"]["minecraft:transformation"] = json!({"into": name});
        shop.write(&format!("farm/entities/{name}.json"), larva);
    }
    shop.write("vanilla/entities/zombie.json", entity("minecraft:zombie", 1));
    assert_eq!(shop.check("farm"), ["warning vanilla-not-checked farm/entities/ghost.json"]);
    assert_eq!(
        shop.check("farm --base vanilla"),
        ["warning unknown-entity farm/entities/ghost.json"]
    );
}

#[test]
fn files_that_are_not_utf8_json_say_what_they_are() {
    let shop = Workshop::new();
    let compiled = brarchive::serialize([("grocer.json", b"\x7fMCB\x01\0")]).unwrap();
    shop.write_bytes("farm/__brarchive/trading.brarchive", compiled);
    shop.write_bytes("farm/entities/yak.json", b"\xff\xfe{\0}\0");
    let expected =
        ["error unreadable farm/entities/yak.json", "error compiled farm/trading/grocer.json"];
    assert_eq!(shop.check("farm"), expected);
}

#[test]
fn json_that_only_the_game_takes_is_read() {
    let shop = Workshop::new();
    let text = entity("farm:yak", "WIDE").to_string();
    for written in ["001.25", "\"1.25\r\n\""] {
        shop.write("farm/entities/yak.json", text.replace("\"WIDE\"", written));
        assert!(shop.emitted("farm --deny-warnings", "yak").unwrap().contains("1.25"));
    }
}
