//! Profiles, traits and genes do what their files say.

use std::collections::BTreeMap;

use mobkiln::scenario::Session;
use mobkiln_runtime::traits::{Param, Sign};
use mobkiln_runtime::{Config, DVec3, EntityId, Occasion, Output, Spawn, SpawnCause};
use mobkiln_tests::ecology::REGISTRY;

const GENE: &str = "fen.marshlight";

fn cli(arguments: &[&str]) -> String {
    let mut out = Vec::new();
    let status = mobkiln::cli::run(
        &REGISTRY,
        ["mobkiln"].iter().chain(arguments),
        &mut out,
        &mut Vec::new(),
    );
    let out = String::from_utf8(out).unwrap();
    assert_eq!(status, 0, "{out}");
    out
}

fn newt() -> Spawn {
    Spawn::new(REGISTRY.find_entity("fen:newt").unwrap().id, DVec3::new(0.5, 64.0, 0.5))
}

fn carrier(session: &mut Session) -> EntityId {
    let id = session.live().spawn(newt()).unwrap();
    session.live().set_genotype(id, GENE, ["d", "M"]).unwrap();
    id
}

#[test]
fn the_scenarios_pass_across_reloads() {
    cli(&["test", "scenarios/ecology"]);
    cli(&["test", "scenarios/ecology", "--seeds", "1", "--reload-every", "7"]);
}

#[test]
fn show_names_the_file_of_each_value() {
    let shown: serde_json::Value =
        serde_json::from_str(&cli(&["show", "fen:vole", "--json"])).unwrap();
    let source = |path: &str| {
        let mut patches = shown["patches"].as_array().unwrap().iter();
        patches.find(|it| it["path"] == path).unwrap()["source"].as_str().unwrap()
    };
    assert!(source("components/minecraft:health/value").ends_with("mobs/vole.yaml"));
    assert!(source("components/minecraft:health/max").ends_with("templates/base.yaml"));
    assert!(source("components/minecraft:behavior.tempt/items").ends_with("fen/walker.yaml"));
}

#[test]
fn founders_come_in_their_shares() {
    let report: serde_json::Value =
        serde_json::from_str(&cli(&["summon", "fen:newt", "--json"])).unwrap();
    for (genotype, share) in [("M/M", 0.1), ("M/d", 0.3), ("d/d", 0.6)] {
        assert!(
            (report["genotypes"][GENE][genotype].as_f64().unwrap() - share).abs() < 0.02,
            "{report}"
        );
    }
}

#[test]
fn two_carriers_breed_in_mendels_ratios() {
    const BIRTHS: u32 = 4000;
    let mut session = Session::new(&REGISTRY, Config::default());
    let (mother, father) = (carrier(&mut session), carrier(&mut session));
    let occasion = Occasion { parent: Some(mother), ..Occasion::with(father) };
    let (mut live, mut counts) = (session.live(), BTreeMap::<String, f64>::new());
    for _ in 0..BIRTHS {
        let baby = live.spawn(Spawn { cause: SpawnCause::Born, occasion, ..newt() }).unwrap();
        *counts.entry(live[baby].genes().next().unwrap().1.to_string()).or_default() += 1.0;
    }
    let expected = [("M/M", 0.25), ("M/d", 0.5), ("d/d", 0.25)]
        .map(|(it, share)| (counts[it], share * f64::from(BIRTHS)));
    let chi_squared: f64 = expected.iter().map(|(seen, due)| (seen - due).powi(2) / due).sum();
    // Chance exceeds this once in a thousand times.
    assert!(chi_squared < 13.8, "{counts:?}");
}

#[test]
fn the_host_gets_the_coat_the_glow_and_the_trail() {
    let mut session = Session::new(&REGISTRY, Config::default());
    let id = carrier(&mut session);
    let (_, genotype, shown) = session.sim.entity(id).unwrap().genes().next().unwrap();
    let layer = &shown.unwrap().layers[0];
    assert!(layer.masks[0].params.contains(&("size", Param::Knob(1))));
    assert!((0.5..=1.5).contains(&genotype.knobs[1]));
    assert_eq!(layer.op.as_ref().unwrap().params, [("color", Param::Color(0xa0ffb4))]);
    assert_eq!(session.sim.glows(id).map(|it| it.light).max(), Some(9));

    let sparks = |session: &mut Session| {
        session.tick();
        let is_spark = |it: &Output| {
            matches!(it, Output::Sign { sign: Sign::Particles { color: Some(0xa0ffb4), .. }, .. })
        };
        session.sim.outputs().filter(is_spark).count()
    };
    assert_eq!((0..20).map(|_| sparks(&mut session)).sum::<usize>(), 0);
    session.execute("player Alex 0 64 9").unwrap();
    session.execute("replaceitem entity Alex slot.weapon.mainhand 0 apple").unwrap();
    assert!((0..60).map(|_| sparks(&mut session)).sum::<usize>() > 10);
}

#[test]
fn a_hidden_trait_shows_once_it_is_used() {
    let mut session = Session::new(&REGISTRY, Config::default());
    let is_shown = |session: &Session| {
        let toad = session.sim.entities.iter().find(|it| it.has_trait("fen:spit")).unwrap();
        toad.traits().all(|def| toad.individual().unwrap().shows(def))
    };
    for line in ["summon fen:toad", "player Alex 0 64 3", "give Alex stick", "tick 5"] {
        session.execute(line).unwrap();
    }
    assert!(!is_shown(&session));
    session.execute("repeat 2 interact Alex @e[type=fen:toad]").unwrap();
    assert!(is_shown(&session));
}
