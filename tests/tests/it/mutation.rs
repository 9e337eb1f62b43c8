//! Damaged packs get diagnostics, never a panic.

#[path = "../../mutants.rs"]
mod mutants;

use mobkiln::scenario::Session;
use mobkiln_codegen::Compiler;
use mobkiln_runtime::{Config, DVec3, Spawn};
use mobkiln_tests::mutants::REGISTRY;

const SEEDS: u64 = 12;

#[test]
fn check_and_compile_agree_on_mutants() {
    let (originals, pack) = (mutants::Originals::read().unwrap(), tempfile::tempdir().unwrap());
    for seed in 1..=SEEDS {
        println!("seed {seed}");
        originals.write_mutants(pack.path(), seed).unwrap();
        let compiler = Compiler::new().pack(pack.path()).keep_going(true);
        let (checked, compiled) = (compiler.clone().check(), compiler.compile());
        assert!(checked.diagnostics.len() > 20);
        assert_eq!(checked.diagnostics, compiled.diagnostics);
        assert!(
            checked.diagnostics.iter().all(|it| it.render(false).contains(&it.code.to_string()))
        );
        assert!(compiled.generated.is_some());
    }
}

#[test]
fn baked_mutants_run() {
    assert!(REGISTRY.entities.len() > 10);
    let mut session = Session::new(&REGISTRY, Config::default());
    for entity in REGISTRY.entities {
        let events = entity.events.iter().map(|event| Some(event.id));
        for event in events.chain([None]) {
            _ = session.live().spawn(Spawn { event, ..Spawn::new(entity.id, DVec3::Y * 64.0) });
        }
    }
    session.execute("tick 20").unwrap();
}
