//! Searches in a large or packed crowd find what they would find in a thin one.

use std::num::NonZeroU32;

use mobkiln::scenario::Session;
use mobkiln_runtime::{Audit, Config, DVec3, Entity, Rng};
use mobkiln_tests::throng::REGISTRY;

use crate::sessions::run;

const CROWD: usize = 600;

/// A crowd on six blocks by six, across the corners of four cells of the spatial index.
fn packed(entity: &str, seed: u64, threads: usize) -> Session {
    let mut session = Session::new(&REGISTRY, Config { seed, threads, ..Config::default() });
    let rng = Rng::new(seed);
    (0..CROWD).for_each(|_| scatter(&mut session, entity, 3.0, &rng));
    session
}

fn scatter(session: &mut Session, entity: &str, half_side: f32, rng: &Rng) {
    let [x, z] = [(); 2].map(|()| rng.between(-half_side, half_side));
    run(session, &format!("summon test:{entity} {x:.3} 64 {z:.3}"));
}

#[test]
fn a_hunter_picks_the_very_nearest() {
    for seed in 0..5 {
        let (mut session, rng) = (packed("dummy", seed, 1), Rng::new(!seed));
        (0..40).for_each(|_| scatter(&mut session, "hunter", 8.0, &rng));
        run(&mut session, "tick 11");
        let all = |name| session.sim.entities.of_type(REGISTRY.find_entity(name).unwrap().id);
        for hunter in all("test:hunter") {
            let distance = |it: &&Entity| (it.distance_squared(hunter.position()).to_bits(), it.id);
            let nearest = all("test:dummy").min_by_key(distance).map(|it| it.id);
            assert_eq!(hunter.target, nearest, "seed {seed}");
        }
    }
}

#[test]
fn of_many_in_one_place_the_oldest_is_picked() {
    let mut session = Session::new(&REGISTRY, Config::default());
    (0..CROWD).for_each(|_| run(&mut session, "summon test:dummy 2 64 2"));
    run(&mut session, "summon test:hunter 5 64 5\ntick 11");
    let entities = &session.sim.entities;
    let hunter = entities.iter().find(|it| it.position() != DVec3::new(2.5, 64.0, 2.5)).unwrap();
    assert_eq!(hunter.target, entities.iter().map(|it| it.id).min());
}

#[test]
fn one_with_a_tag_is_found_at_once_behind_all_the_rest() {
    run(
        &mut packed("dummy", 1, 1),
        "summon test:dummy 2.9 64 2.9
        tag @e[x=3,y=64,z=3,c=1] add marked
        summon test:tag_hunter -4 64 -4
        expect @e[target=test:dummy] 1 within 11",
    );
}

#[test]
fn one_with_only_a_name_to_show_is_found_in_time() {
    run(
        &mut packed("dummy", 1, 1),
        "summon test:dummy Odd 2.9 64 2.9
        summon test:name_hunter -4 64 -4
        expect @e[target=test:dummy] 1 within 2000",
    );
}

#[test]
fn a_sensor_counts_everyone_once() {
    run(
        &mut packed("dummy", 1, 1),
        "summon test:dummy 0 64 0
        summon test:counter 1 64 1
        expect @e[group=sure] 0 for 30
        kill @e[type=test:dummy,c=1]
        expect @e[group=sure] 1 within 3",
    );
}

#[test]
fn a_crowd_that_disperses_does_the_same_on_any_threads_and_across_saves() {
    let hash = |threads, reload_every| {
        let (mut session, mut audit) = (packed("rambler", 3, threads), Audit::default());
        session.reload_every = NonZeroU32::new(reload_every);
        for round in 0..30 {
            run(&mut session, &format!("kill @e[x={},y=64,z=0,c=15]\ntick 4", round % 5 - 2));
            audit.check(&session.sim).unwrap();
        }
        session.state_hash()
    };
    assert_eq!(hash(1, 0), hash(2, 17));
}

#[test]
fn everyone_can_select_a_rare_tag_family_or_type_within_the_limit_on_steps() {
    let (mut session, rng) = (Session::new(&REGISTRY, Config::default()), Rng::new(1));
    (0..2500).for_each(|_| scatter(&mut session, "dummy", 60.0, &rng));
    run(&mut session, "summon test:hunter 300 64 0\ntag @e[type=test:hunter] add chief");
    for (number, selector) in
        ["tag=chief", "family=wolfish", "type=test:hunter,c=1"].iter().enumerate()
    {
        let told = format!("tag @s add told{number}");
        run(&mut session, &format!("execute as @e at @s if entity @e[{selector}] run {told}"));
        run(&mut session, &format!("expect @e[tag=told{number}] 2501"));
    }
}

#[test]
fn a_sensor_that_also_asks_about_its_own_mob_fires_once_that_holds() {
    run(
        &mut packed("dummy", 1, 1),
        "summon test:watchman 0 64 0
        summon test:dummy 2.9 64 2.9
        tag @e[x=3,y=64,z=3,c=1] add marked
        expect @e[group=sure] 0 for 10
        tag @e[type=test:watchman] add awake
        expect @e[group=sure] 1 within 3",
    );
}
