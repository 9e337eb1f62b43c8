//! Compiled Molang gives the results that the fixtures' events are named for.

use mobkiln::scenario::Session;
use mobkiln_runtime::{Config, DVec3, EventId, Registry, Spawn};
use mobkiln_tests::{molang, molang_old};

/// A property's value on a probe that spawned with `event`, beside one other probe.
fn after(registry: &'static Registry, event: EventId, property: &str) -> String {
    let mut session = Session::new(registry, Config::default());
    let probe = Spawn::new(registry.find_entity("lab:probe").unwrap().id, DVec3::Y * 64.0);
    let mut live = session.live();
    live.spawn(probe.clone()).unwrap();
    let id = live.spawn(Spawn { event: Some(event), ..probe }).unwrap();
    let is_wanted = |id: u32| registry.properties.name(id) == property;
    live[id].properties.iter().find(|it| is_wanted(it.0.0)).unwrap().1.text(registry)
}

fn check_cases(registry: &'static Registry) {
    let events = registry.find_entity("lab:probe").unwrap().events;
    assert!(events.len() > 5);
    for event in events {
        let name = registry.events.name(event.id.0);
        let (property, expected) = match name.split_once(" = ") {
            Some((_, number)) => ("lab:out", number),
            None => ("lab:mood", name.split_once(" is ").unwrap().1),
        };
        assert_eq!(after(registry, event.id, property), expected, "{name}");
    }
}

#[test]
fn expressions_give_their_results() {
    check_cases(&molang::REGISTRY);
}

#[test]
fn an_old_pack_gets_the_old_rules() {
    check_cases(&molang_old::REGISTRY);
}

#[test]
fn the_longest_expressions_are_printed() {
    let pack = tempfile::tempdir().unwrap();
    let chains = ["q.variant == 1 ? 2 : ", "q.health / ", "v.a ?? "]
        .map(|link| serde_json::json!({"set_property": {"lab:out": link.repeat(315) + "1"}}));
    let property = serde_json::json!({"type": "int", "range": [0, 9], "default": 0});
    let entity = serde_json::json!({"format_version": "1.21.0", "minecraft:entity": {
        "description": {"identifier": "lab:long", "properties": {"lab:out": property}},
        "events": {"all": {"sequence": chains}},
    }});
    std::fs::create_dir(pack.path().join("entities")).unwrap();
    std::fs::write(pack.path().join("entities/long.json"), entity.to_string()).unwrap();
    let compilation = mobkiln_codegen::Compiler::new().pack(pack.path()).compile();
    assert_eq!(compilation.diagnostics, []);
    let divisions = |(_, text): (_, String)| text.matches("divide(").count();
    assert_eq!(compilation.generated.unwrap().files().map(divisions).sum::<usize>(), 314);
}
