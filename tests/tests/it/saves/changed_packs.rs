//! A save opens after its packs were edited.

use mobkiln::scenario::Session;
use mobkiln_runtime::world::column_of;
use mobkiln_runtime::{Config, IVec3, Registry};
use mobkiln_tests::saves_after::REGISTRY as AFTER;
use mobkiln_tests::saves_before::REGISTRY as BEFORE;

use super::first;
use crate::sessions::{after, run};

fn farm() -> Session {
    let lines = "player Alex 0 64 0
        give Alex test:feed 5
        setblock 9 64 9 test:coop
        summon test:cart 3 64 0
        summon test:hen 3 64 0
        ride @e[type=test:hen] start_riding @e[type=test:cart]
        tick 40";
    after(&BEFORE, lines)
}

fn moved(session: &Session, registry: &'static Registry) -> (Session, Vec<String>) {
    Session::load(registry, Config::default(), &session.save()).unwrap()
}

fn property(session: &Session, name: &str) -> String {
    let registry = session.sim.registry;
    let properties = &first(&session.sim, "test:hen").properties;
    properties.iter().find(|it| registry.properties.name(it.0.0) == name).unwrap().1.text(registry)
}

#[test]
fn what_the_packs_lost_is_reported() {
    let warnings = moved(&farm(), &AFTER).1.join("\n");
    for lost in [
        "block `test:coop`",
        "entity `test:cart`",
        "item `test:feed`",
        "group `test:broody`",
        "property `test:eggs`",
        "property `test:comb`",
    ] {
        assert!(warnings.contains(lost), "{lost} is not in:\n{warnings}");
    }
}

#[test]
fn what_the_packs_lost_comes_back_with_them() {
    let (mut edited, _) = moved(&farm(), &AFTER);
    assert_eq!(property(&edited, "test:comb"), "flat");
    run(&mut edited, "tick 5");
    edited.reload();
    let (mut restored, _) = moved(&edited, &BEFORE);
    let lines = "expect @e[type=test:cart] 1
        expect @e[family=broody] 1
        expect @a[hasitem={item=test:feed,quantity=5}] 1
        testforblock 9 64 9 test:coop";
    run(&mut restored, lines);
    assert_eq!([property(&restored, "test:eggs"), property(&restored, "test:comb")], ["7", "tall"]);
}

#[test]
fn clearing_also_forgets_what_the_packs_lost() {
    let (mut edited, _) = moved(&farm(), &AFTER);
    edited.live().clear();
    run(&mut moved(&edited, &BEFORE).0, "expect @e 0");
}

#[test]
fn a_reload_changes_nothing_that_is_kept() {
    let mut before = farm();
    run(&mut before, "summon test:hen 6 64 0\nsummon test:cart 30 64 0");
    let (mut edited, _) = moved(&before, &AFTER);
    let hash = edited.state_hash();
    edited.reload();
    assert_eq!(edited.state_hash(), hash);
}

#[test]
fn what_does_not_run_leaves_with_its_own_column() {
    let lines = "summon test:cart 3 64 0\nsummon test:cart 30 64 0";
    let (mut edited, _) = moved(&after(&BEFORE, lines), &AFTER);
    let bytes = edited.live().take_out_column(column_of(IVec3::ZERO)).unwrap();
    let (mut restored, _) = moved(&edited, &BEFORE);
    run(&mut restored, "expect @e 1\nexpect @e[x=30,y=64,z=0,r=2] 1");
    restored.live().put_back(&bytes).unwrap();
    run(&mut restored, "expect @e[type=test:cart] 2");
}

#[test]
fn new_components_start_and_old_timers_go_on() {
    let (mut edited, _) = moved(&farm(), &AFTER);
    assert_eq!(first(&edited.sim, "test:hen").mark_variant, 3);
    run(&mut edited, "tick 55");
    assert_eq!(first(&edited.sim, "test:hen").variant, 0);
    run(&mut edited, "tick 10");
    assert_eq!(first(&edited.sim, "test:hen").variant, 1);
}

#[test]
fn upgrades_run_once_in_order_and_not_on_new_entities() {
    let (mut edited, _) = moved(&farm(), &AFTER);
    edited.reload();
    assert_eq!(property(&edited, "test:moults"), "1");
    let mut fresh = after(&AFTER, "summon test:hen 0 64 0");
    fresh.reload();
    assert_eq!(property(&fresh, "test:moults"), "0");
}

#[test]
fn a_dropped_group_can_become_a_property() {
    assert_eq!(property(&moved(&farm(), &AFTER).0, "test:is_broody"), "true");
    assert_eq!(property(&after(&AFTER, "summon test:hen 0 64 0"), "test:is_broody"), "false");
}
