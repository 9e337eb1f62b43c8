//! Who may spawn where, and in what company.

use mobkiln_runtime::Config;
use mobkiln_runtime::prelude::*;
use mobkiln_runtime::spawning::{Candidate, Medium, Refusal, Site};
use mobkiln_runtime::world::Light;
use mobkiln_tests::spawn_rules::{REGISTRY, entities, event};
use serde_json::{Value, json};

use crate::command_line;
use crate::event_rules::Stage;

fn candidate(rule: &str, condition: usize) -> Candidate {
    let rule = REGISTRY.find_spawn_rule(rule).unwrap();
    Candidate { rule, condition: &rule.conditions[condition].1 }
}

fn site(biome: &str, is_surface: bool, medium: Medium) -> Site {
    Site::somewhere(REGISTRY.biomes.find(biome).unwrap(), is_surface, medium)
}

fn midnight() -> Simulation {
    let mut sim = Simulation::new(&REGISTRY, Config::default());
    sim.env_mut().time = 18_000;
    sim
}

/// The exit status and the output of `mobkiln spawns`.
fn spawns(arguments: &str) -> (u8, String) {
    command_line::run_line(&REGISTRY, &format!("spawns {arguments}"))
}

#[test]
fn each_component_gives_its_own_refusal() {
    let (sim, rng) = (midnight(), Rng::new(0));
    let (moor, lake) =
        (site("test:moor", true, Medium::Air), site("test:lake", true, Medium::Water));
    let (grouse, wight, pike) =
        (candidate("test:grouse", 0), candidate("test:wight", 0), candidate("test:pike", 0));
    let cases = [
        (grouse, moor, None),
        (grouse, Site { is_surface: false, ..moor }, Some(Refusal::NotUnderground)),
        (grouse, lake, Some(Refusal::Medium(Medium::Water))),
        (grouse, Site { biome: lake.biome, ..moor }, Some(Refusal::Biome(grouse.condition.biome))),
        (
            grouse,
            Site { light: Light::new(6, 2), ..moor },
            Some(Refusal::Light { level: 6, min: 7, max: 15 }),
        ),
        (grouse, Site { floor: Some(BlockState::GRASS_BLOCK), ..moor }, None),
        (grouse, Site { floor: Some(BlockState::STONE), ..moor }, Some(Refusal::Floor)),
        (
            grouse,
            Site { player_distance: Some(23.0), ..moor },
            Some(Refusal::Distance { min: 24.0, max: 128.0 }),
        ),
        (wight, moor, None),
        (wight, Site { light: Light::new(0, 1), ..moor }, Some(Refusal::BlockLight)),
        (wight, Site { floor: Some(BlockState::GLASS), ..moor }, Some(Refusal::Floor)),
        (pike, Site { player_distance: Some(12.0), height: Some(60), ..lake }, None),
        (pike, Site { height: Some(61), ..lake }, Some(Refusal::Height { min: 50.0, max: 60.0 })),
        (pike, Site { medium: Medium::Bubbles, ..lake }, Some(Refusal::Medium(Medium::Bubbles))),
        (
            candidate("test:pike", 1),
            Site { medium: Medium::Lava, ..lake },
            Some(Refusal::NotOnSurface),
        ),
        (candidate("test:pike", 2), Site { is_surface: false, ..lake }, Some(Refusal::Density)),
    ];
    for (candidate, site, expected) in cases {
        assert_eq!(candidate.refusal(&sim, &site, &rng), expected, "{site:?}");
    }
}

#[test]
fn a_patrol_needs_its_event_an_old_world_and_no_village() {
    let (mut sim, rng, hunt) = (midnight(), Rng::new(0), candidate("test:hunt", 0));
    let moor = site("test:moor", true, Medium::Air);
    let hunted = Site { mob_event: Some("test:hunt"), ..moor };
    assert_eq!(hunt.refusal(&sim, &moor, &rng), Some(Refusal::MobEvent("test:hunt")));
    assert_eq!(hunt.refusal(&sim, &hunted, &rng), Some(Refusal::WorldAge));
    sim.env_mut().age_ticks = 1200;
    assert_eq!(hunt.refusal(&sim, &hunted, &rng), None);
    assert_eq!(
        hunt.refusal(&sim, &Site { village_distance: Some(40.0), ..hunted }, &rng),
        Some(Refusal::Village)
    );
}

#[test]
fn a_real_site_reads_the_blocks_below_it() {
    let stage = Stage::new(&REGISTRY, Spawn::new(entities::TEST_PIKE, Stage::SPOT), 0);
    let refusal = |y| {
        let site =
            Site { medium: Medium::Lava, ..Site::at(&stage.sim, IVec3::new(0, y, 0), false) };
        candidate("test:pike", 1).refusal(&stage.sim, &site, &Rng::new(0))
    };
    assert_eq!([65, 66].map(refusal), [None, Some(Refusal::Floor)]);
}

#[test]
fn draws_follow_weight_and_rarity() {
    let (sim, rng, moor) = (midnight(), Rng::new(0), site("test:moor", true, Medium::Air));
    let drawn: Vec<_> =
        (0..8000).filter_map(|_| sim.draw_spawn(&moor, &rng)?.rule.entity).collect();
    let count = |entity| drawn.iter().filter(|&&it| it == entity).count();
    assert!((5850..6150).contains(&count(entities::TEST_GROUSE)));
    assert!((900..1100).contains(&count(entities::TEST_WIGHT)));
}

#[test]
fn herd_members_get_their_events_by_position() {
    let rng = Rng::new(0);
    let events = [event::LEAD, event::PLAIN, event::CHICK, event::CHICK, event::CHICK].map(Some);
    let herd = |_| {
        let drawn: Vec<_> =
            candidate("test:grouse", 0).draw_herd(&rng).map(|it| it.event).collect();
        assert_eq!(drawn, events[..drawn.len()]);
        drawn.len()
    };
    assert_eq!(std::collections::BTreeSet::from_iter((0..50).map(herd)), [3, 4, 5].into());
}

#[test]
fn types_are_drawn_per_member_after_the_guaranteed_ones() {
    let rng = Rng::new(0);
    let herds: Vec<Vec<_>> =
        (0..1000).map(|_| candidate("test:wight", 0).draw_herd(&rng).collect()).collect();
    assert!(herds.iter().all(|herd| herd[0].entity == Some(entities::TEST_PIKE)));
    let count = |entity, event| {
        herds.concat().iter().filter(|&&it| it == EntityRef { entity: Some(entity), event }).count()
    };
    let cursed = count(entities::TEST_GROUSE, Some(event::CURSED));
    assert!((680..820).contains(&cursed), "{cursed}");
    assert_eq!(count(entities::TEST_WIGHT, None), 3000 - cursed);
}

#[test]
fn the_command_lists_who_spawns() {
    let grouse = json!({"entity": "test:grouse", "pool": "animal", "weight": 30});
    let wight = json!({"entity": "test:wight", "pool": "monster", "weight": 10});
    for (arguments, expected) in [
        ("test:moor", json!([grouse])),
        ("test:moor --time night", json!([grouse, wight])),
        ("test:moor --time night --difficulty peaceful", json!([grouse])),
        ("test:moor --place underground", json!([wight])),
        (
            "test:lake --place underwater",
            json!([{"entity": "test:pike", "pool": "water_animal", "weight": 5}]),
        ),
    ] {
        let (status, printed) = spawns(&format!("--json --biome {arguments}"));
        assert_eq!(
            (status, serde_json::from_str::<Value>(&printed).unwrap()),
            (0, json!({"entities": expected}))
        );
    }
}

#[test]
fn the_command_explains_and_suggests() {
    let (status, printed) = spawns("--biome test:lake --entity test:grouse");
    assert_eq!(status, 0);
    assert!(
        printed.contains("grouse.json:6: its biome filter fails: has_biome_tag == moor"),
        "{printed}"
    );
    assert_eq!(
        spawns("--biome test:mor"),
        (2, "error: unknown biome `test:mor`; did you mean `test:moor`?\n".into())
    );
}
