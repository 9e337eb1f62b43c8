//! An old form compiles to the same values as today's.

use serde_json::{Value, json};

use crate::Workshop;

/// The statics that `components` become, without the names and places that they came from.
fn values(format: &str, components: &Value) -> Vec<String> {
    let shop = Workshop::new();
    let description = json!({"identifier": "farm:yak"});
    let body = json!({"description": description, "components": components, "events": {"e": {}}});
    shop.write(
        "farm/entities/yak.json",
        json!({"format_version": format, "minecraft:entity": body}),
    );
    let code = shop.emitted("farm --deny-warnings", "yak").unwrap();
    let statics = code.split("pub static ").filter(|it| it.contains("= rt::"));
    let value = |item: &str| item.split_once('=').unwrap().1.split("};").next().unwrap().to_owned();
    let mut values: Vec<_> = statics.map(value).collect();
    values.sort();
    assert!(!values.is_empty(), "{code}");
    values
}

#[test]
fn old_forms_mean_what_today_s_do() {
    let born = json!({"event": "minecraft:entity_born", "target": "baby"});
    let pairs = [
        (json!({"scaffolding_climber": true}), json!({"block_climber": {}})),
        (json!({"dash": {"cooldown_time": 2}}), json!({"dash_action": {"cooldown_time": 2}})),
        (json!({"behavior.break_door": {"priority": 1}}), json!({"annotation.break_door": {}})),
        (
            json!({"buoyant": {"simulate_waves": false}}),
            json!({"buoyant": {"movement_type": "none"}}),
        ),
        (
            json!({"interact": {"use_item": true}}),
            json!({"interact": {"interactions": [{"use_item": true}]}}),
        ),
        (
            json!({"spawn_entity": {"num_to_spawn": 2}}),
            json!({"spawn_entity": {"entities": [{"num_to_spawn": 2}]}}),
        ),
        (
            json!({"giveable": {"items": ["cake"]}}),
            json!({"giveable": {"triggers": [{"items": ["cake"]}]}}),
        ),
        (
            json!({"projectile": {"on_hit": {"douse_fire": true}}}),
            json!({"projectile": {"on_hit": {"douse_fire": {}}}}),
        ),
        (
            json!({"lookat": {"searchRadius": 64, "look_event": {"event": "e"}}}),
            json!({"looked_at": {"search_radius": 64, "looked_at_event": {"event": "e"}}}),
        ),
        (
            json!({"friction_modifier": {"value": 2}}),
            json!({"friction_modifier": {"value": 2}, "uses_legacy_friction": {}}),
        ),
        (
            json!({"leashable": {"max_distance": 9}}),
            json!({"leashable": {"presets": [{"max_distance": 9}], "unleash_on_removal": false}}),
        ),
        (
            json!({"behavior.knockback_roar": {"knockback_strength": 3}}),
            json!({"behavior.knockback_roar": {"knockback_horizontal_strength": 3, "knockback_vertical_strength": 3}}),
        ),
        (
            json!({"breedable": {
                "breeds_with": [{"mateType": "farm:yak", "babyType": "farm:yak", "breed_event": born}],
                "blend_attributes": false,
            }}),
            json!({
                "breedable": {"breeds_with": {"farm:yak": born}},
                "offspring": {"offspring_pairs": {"farm:yak": "farm:yak"}, "blend_attributes": false},
            }),
        ),
    ];
    for (old, new) in pairs {
        assert_eq!(values("1.16.0", &old), values("1.26.40", &new), "{old}");
    }
}
