//! What hosts see of parrots, dolphins and bees.

use mobkiln::scenario::Session;
use mobkiln_runtime::{Output, Registry, Status};
use mobkiln_tests::goals::REGISTRY;

use crate::sessions::{after, run};

#[test]
fn a_parrot_dances_while_a_record_plays_close_by() {
    let lines = "setblock 0 64 0 jukebox
        summon test:songbird 2 64 0
        summon test:songbird 6 64 0
        jukebox 0 64 0 on
        tick 11";
    let mut session = after(&REGISTRY, lines);
    let dancers = |session: &Session| {
        let dancing = session.sim.entities.iter().filter(|it| it.is(Status::DANCING));
        Vec::from_iter(dancing.map(|it| it.block_position().x))
    };
    assert_eq!(dancers(&session), [2]);
    run(&mut session, "jukebox 0 64 0 off\ntick 11");
    assert!(dancers(&session).is_empty());
}

#[test]
fn a_companion_speeds_up_a_player_who_sprints_through_water() {
    let lines = "fill -4 61 -4 4 63 4 water
        player Alex 0 61 0
        effect Alex water_breathing 999
        summon test:escort 3 61 0";
    let mut session = after(&REGISTRY, lines);
    let is_boosted = |session: &mut Session| {
        (0..200).any(|_| {
            session.tick();
            session.sim.outputs().any(|it| matches!(it, Output::SwimBoost { .. }))
        })
    };
    assert!(!is_boosted(&mut session));
    run(&mut session, "input Alex sprint on");
    assert!(is_boosted(&mut session));
}

#[test]
fn the_hash_covers_a_mob_in_a_hive_but_not_the_packs_that_it_came_from() {
    let hash = |registry, damage: u32| {
        let lines = format!(
            "setblock 1 64 0 beehive
            summon test:drone 0 64 0
            damage @e {damage}
            expect @e 0 within 200"
        );
        after(registry, &lines).state_hash()
    };
    let repacked: &Registry = Box::leak(Box::new(Registry { packs: &[], ..REGISTRY }));
    assert_eq!(hash(&REGISTRY, 1), hash(repacked, 1));
    assert_ne!(hash(&REGISTRY, 1), hash(&REGISTRY, 2));
}
