//! Writes a pack of random filters and events, which reach combinations that nobody would write.

use std::io;
use std::path::Path;

use fastrand::Rng;
use serde_json::{Map, Value, json};

const ENTITIES: usize = 3;
const EVENTS: usize = 24;
const GROUPS: usize = 4;
/// More than fit one word of the bit set.
const FAMILIES: usize = 70;

pub fn write(pack: &Path) -> io::Result<()> {
    let rng = &mut Rng::with_seed(1);
    for index in 0..ENTITIES {
        let kinds = ["minecraft:is_baby", "minecraft:is_tamed"];
        let groups = (0..GROUPS).map(|at| (format!("g{at}"), json!({kinds[at % 2]: {}})));
        let events: Map<_, _> = (0..EVENTS).map(|at| (format!("e{at}"), step(rng, 2))).collect();
        let families = (0..FAMILIES).filter(|family| index == 0 || family % ENTITIES == index);
        let entity = json!({"format_version": "1.21.100", "minecraft:entity": {
            "description": {"identifier": format!("test:n{index}"), "properties": {
                "test:flag": {"type": "bool", "default": false},
                "test:mode": {"type": "enum", "values": ["m0", "m1", "m2"], "default": "m0"},
            }},
            "components": {"minecraft:type_family": {"family": Vec::from_iter(families.map(|it| format!("f{it}")))}},
            "component_groups": Map::from_iter(groups),
            "events": events,
        }});
        crate::write_entity(pack, &format!("n{index}"), &entity)?;
    }
    Ok(())
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// A test of one of few topics, so that tests often meet others that they merge with.
fn test(rng: &mut Rng, topic: u8) -> Value {
    let (is_ordered, mut test) = match topic {
        0 | 1 => (
            false,
            json!({"test": "is_family", "value": format!("f{}", pick(rng, &[0, 1, 2, 67, 68]))}),
        ),
        2 => (true, json!({"test": "is_variant", "value": rng.u8(..3)})),
        3 => (true, json!({"test": "is_difficulty", "value": rng.u8(..4)})),
        4 => (true, json!({"test": "is_baby", "value": rng.bool()})),
        5 => (true, json!({"test": "bool_property", "domain": "test:flag", "value": rng.bool()})),
        6 => (
            false,
            json!({"test": "enum_property", "domain": "test:mode", "value": format!("m{}", rng.u8(..3))}),
        ),
        7 => (true, json!({"test": "target_distance", "value": 20})),
        8 => (true, json!({"test": "is_temperature_type", "value": pick(rng, &["cold", "mild"])})),
        _ => (false, json!({"test": "random_chance", "value": 2})),
    };
    let operators = ["==", "!=", "==", "!=", "<", "<=", ">", ">="];
    test["operator"] = pick(rng, &operators[..if is_ordered { 8 } else { 2 }]).into();
    test["subject"] = pick(rng, &["self", "self", "other", "other", "other", "target"]).into();
    test
}

fn filter(rng: &mut Rng, depth: u32, topic: u8) -> Value {
    let topic = if rng.bool() { topic } else { rng.u8(..11) };
    if depth == 0 || rng.u8(..4) == 0 {
        return test(rng, topic);
    }
    let parts: Vec<_> = (0..rng.u8(1..5)).map(|_| filter(rng, depth - 1, topic)).collect();
    json!({pick(rng, &["all_of", "any_of", "any_of", "none_of"]): parts})
}

fn step(rng: &mut Rng, depth: u32) -> Value {
    let mut node = json!({"weight": rng.u8(..4)});
    for _ in 0..3 {
        let groups = json!({"component_groups": [format!("g{}", rng.usize(..GROUPS))]});
        let event = format!("e{}", rng.usize(..EVENTS));
        let (key, value) = match rng.u8(..10) {
            0 => ("add", groups),
            1 => ("remove", groups),
            2 => (
                "set_property",
                json!({"test:flag": rng.bool(), "test:mode": format!("m{}", rng.u8(..3))}),
            ),
            3 if rng.bool() => {
                ("trigger", json!({"event": event, "target": pick(rng, &["self", "other"])}))
            }
            4..=6 if depth > 0 => {
                let children = (0..rng.u8(1..4)).map(|_| step(rng, depth - 1)).collect();
                (pick(rng, &["sequence", "randomize", "first_valid"]), children)
            }
            7 | 8 => ("filters", filter(rng, 3, 0)),
            _ => continue,
        };
        node[key] = value;
    }
    node
}
