//! The poses of vanilla's animals, struck by a custom mob at the right moments.

use mobkiln::scenario::Session;
use mobkiln_runtime::entity::Activity;
use mobkiln_runtime::{Config, Entity, Status};
use mobkiln_tests::roster::REGISTRY;

const PROVOKE: &str = "damage @e[type=test:critter] 1 entity_attack entity Alex";

fn run(session: &mut Session, lines: &[&str]) {
    lines.iter().for_each(|line| _ = session.execute(line).unwrap());
}

/// A critter with one role at the origin, and a player `distance` blocks east.
fn with_critter(role: &str, distance: i32) -> Session {
    let mut session = Session::new(&REGISTRY, Config::default());
    let summon = format!("summon test:critter 0 64 0 0 0 test:{role}");
    run(&mut session, &[&summon, &format!("player Alex {distance} 64 0"), "tick 1"]);
    session
}

fn critter(session: &Session) -> &Entity {
    session.sim.entities.iter().find(|it| it.def().identifier == "test:critter").unwrap()
}

#[track_caller]
fn wait_for(session: &mut Session, holds: impl Fn(&Entity) -> bool) {
    let came_true = (0..400).any(|_| {
        session.tick();
        holds(critter(session))
    });
    assert!(came_true);
}

#[test]
fn a_stomper_rears_only_near_its_target_and_before_the_blow() {
    let mut session = with_critter("stomper", 9);
    run(&mut session, &[PROVOKE]);
    wait_for(&mut session, |it| it.poses().contains(Activity::STANDING));
    run(&mut session, &["expect @e[type=test:critter,rm=4]", "expect @a[health=20]"]);
    run(&mut session, &["expect @a[health=19] within 60"]);
}

#[test]
fn a_rammer_backs_off_before_it_lowers_its_head() {
    let mut session = with_critter("rammer", 1);
    run(&mut session, &["damage @e[type=test:critter] 0 entity_attack entity Alex"]);
    wait_for(&mut session, |it| it.poses().contains(Activity::RAM_ATTACKING));
    run(&mut session, &["expect @e[type=test:critter,rm=2.5]", "expect @a[health=19] within 90"]);
}

#[test]
fn a_pouncer_that_misses_is_stuck_for_a_while() {
    let mut session = with_critter("pouncer", 4);
    run(&mut session, &[PROVOKE]);
    wait_for(&mut session, |it| it.poses().contains(Activity::STALKING));
    wait_for(&mut session, |it| it.position().y > 67.0);
    run(&mut session, &["tp Alex 4 64 20"]);
    wait_for(&mut session, |it| it.is(Status::STUCK));
    wait_for(&mut session, |it| !it.is(Status::STUCK));
    run(&mut session, &["expect @e[type=test:critter,health=19]"]);
}

#[test]
fn without_exceptions_a_napper_is_woken_by_all_but_its_own_type() {
    let mut session = with_critter("napper", 20);
    run(&mut session, &["summon test:critter 2 64 0 0 0 test:napper"]);
    wait_for(&mut session, |it| it.is(Status::SLEEPING));
    run(&mut session, &["tp Alex 3 64 0"]);
    wait_for(&mut session, |it| !it.is(Status::SLEEPING));
}

#[test]
fn a_snacker_without_an_inventory_takes_one_gift_in_hand_and_eats_it_seated() {
    let mut session = with_critter("snacker", 2);
    let lines = [
        "replaceitem entity Alex slot.weapon.mainhand 0 apple 3",
        "repeat 2 interact Alex @e[type=test:critter]",
        "expect @a[hasitem={item=apple,quantity=2}]",
    ];
    run(&mut session, &lines);
    wait_for(&mut session, |it| it.poses().contains(Activity::EATING) && it.is(Status::LOUNGING));
    run(&mut session, &["expect @e[type=test:critter,hasitem={item=apple}] 0 within 1300"]);
}

#[test]
fn a_raised_trail_needs_no_floor() {
    run(&mut with_critter("paver", 5), &["tick 2", "testforblock 0 66 0 stone"]);
}
