//! Mistakes that only follow from a broken file go unsaid.

use serde_json::{Value, json};

use super::Workshop;

fn defined(kind: &str, id: &str, mut body: Value) -> String {
    body["description"]["identifier"] = id.into();
    json!({ "format_version": "1.21.0", format!("minecraft:{kind}"): body }).to_string()
}

/// A sound pack, in which the yak and the function use what each other file defines.
fn files() -> Vec<(&'static str, String)> {
    let ox = json!({
        "description": { "is_spawnable": true },
        "components": { "type_family": { "family": ["cattle"] }, "breedable": {} },
        "component_groups": { "calm": {} },
        "events": { "moo": {} },
    });
    let yak = json!({
        "description": { "animations": { "a": "animation.nod", "c": "controller.animation.mind" } },
        "components": {
            "transformation": { "into": "farm:ox<moo>" },
            "behavior.tempt": { "items": ["farm:hay", "farm:ox_spawn_egg", "farm:trough"] },
            "break_blocks": { "breakable_blocks": ["farm:trough"] },
        },
        "events": { "look": { "sequence": [{
            "filters": [
                { "test": "is_family", "value": "cattle" },
                { "test": "has_biome_tag", "value": "pasture" },
            ],
            "trigger": { "event": "moo", "target": "other" },
        }] } },
    });
    let tagged = |tag: &str| json!({ "components": { "minecraft:tags": { "tags": [tag] } } });
    let controller = json!({ "controller.animation.mind": { "states": { "default": {} } } });
    let commands =
        "summon farm:ox\ngive @s farm:hay\nsetblock 0 0 0 farm:trough\nevent entity @s moo";
    let profile = json!({
        "identity": { "mob_id": "farm:ox" },
        "archetypes": ["farm:stock"],
        "traits": ["farm:winged"],
        "diet": ["wheat"],
        "events": { "rest": { "add": { "component_groups": ["calm", "fed"] } } },
    });
    vec![
        ("entities/yak.json", defined("entity", "farm:yak", yak)),
        ("functions/use.mcfunction", commands.to_owned()),
        ("biomes/moor.json", defined("biome", "farm:moor", tagged("wet"))),
        ("mobs/ox.json", profile.to_string()),
        ("entities/a.json", defined("entity", "farm:ox", ox)),
        ("items/a.json", defined("item", "farm:hay", json!({}))),
        ("blocks/a.json", defined("block", "farm:trough", json!({}))),
        ("biomes/a.json", defined("biome", "farm:meadow", tagged("pasture"))),
        ("animations/a.json", json!({ "animations": { "animation.nod": {} } }).to_string()),
        (
            "animation_controllers/a.json",
            json!({ "animation_controllers": controller }).to_string(),
        ),
        ("archetypes/farm/stock.json", json!({ "component_groups": { "fed": {} } }).to_string()),
        ("traits/a.json", json!({ "id": "farm:winged", "traversal": ["flight"] }).to_string()),
    ]
}

/// The pack has Mojang's name, so that no unknown name gets the benefit of the doubt.
fn workshop() -> Workshop {
    let shop = Workshop::new();
    for (path, text) in files() {
        shop.write(&format!("vanilla/{path}"), text);
    }
    shop
}

#[test]
fn a_broken_file_of_any_kind_is_the_only_finding() {
    let shop = workshop();
    assert_eq!(shop.check("vanilla"), [""; 0]);
    for (path, text) in files().into_iter().filter(|it| it.0.ends_with(".json")) {
        let path = format!("vanilla/{path}");
        shop.write(&path, &text[..text.len() - 1]);
        assert_eq!(shop.check("vanilla"), [format!("error syntax {path}")]);
        shop.write_bytes(&path, b"\xff\xfe{\0");
        assert_eq!(shop.check("vanilla"), [format!("error unreadable {path}")]);
        shop.write(&path, text);
    }
}

#[test]
fn a_name_that_the_broken_file_lacks_is_still_reported() {
    let shop = workshop();
    shop.write("vanilla/entities/b.json", r#"{"identifier": "farm:elk""#);
    shop.write("vanilla/functions/use.mcfunction", "summon farm:elk\nsummon farm:emu");
    let expected = [
        "error syntax vanilla/entities/b.json",
        "warning unknown-entity vanilla/functions/use.mcfunction",
    ];
    assert_eq!(shop.check("vanilla"), expected);
}

#[test]
fn a_faulty_property_is_not_also_unknown() {
    let yak = json!({
        "description": { "properties": { "farm:fat": { "type": "boolean", "default": true } } },
        "components": { "experience_reward": { "on_death": "q.property('farm:fat')" } },
        "events": { "starve": { "set_property": { "farm:fat": false } } },
    });
    let shop = Workshop::new();
    shop.write("farm/entities/yak.json", defined("entity", "farm:yak", yak));
    assert_eq!(shop.check("farm"), ["warning unknown-value farm/entities/yak.json"]);
}
