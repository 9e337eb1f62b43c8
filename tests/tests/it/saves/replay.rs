//! Reloads, caches and threads change nothing.

use std::num::NonZeroU32;

use mobkiln::scenario::Session;
use mobkiln_runtime::world::column_of;
use mobkiln_runtime::{BlockState, Config, IVec3, World};

use super::busy;
use crate::sessions::{after, run};

/// Lines that are run between ticks, so that a save meets what they leave behind.
const INPUTS: &[(u32, &str)] = &[
    (20, "event entity @e[type=kiln:yak] kiln:grow_up"),
    (40, "fill -12 63 -12 12 63 -1 air"),
    (60, "damage @e[type=kiln:yak] 1"),
    (80, "kill @e[type=kiln:marmot,c=1]"),
    (100, "tp Alex 11 64 11"),
];

/// The hash after every tenth tick, with `disturb` before each.
fn trace(seed: u64, mut disturb: impl FnMut(&mut Session)) -> Vec<u64> {
    let mut session = busy(Config { seed, ..Config::default() });
    let step = |tick| {
        INPUTS.iter().filter(|input| input.0 == tick).for_each(|input| run(&mut session, input.1));
        disturb(&mut session);
        session.tick();
        (tick % 10 == 0).then(|| session.state_hash())
    };
    (1..=200).filter_map(step).collect()
}

#[test]
fn reloading_before_every_tick_changes_nothing() {
    assert_eq!(trace(1, Session::reload), trace(1, |_| {}));
}

#[test]
fn dropping_every_cache_before_every_tick_changes_nothing() {
    assert_eq!(trace(0, |session| session.sim.drop_caches()), trace(0, |_| {}));
}

#[test]
fn a_crowd_has_one_hash_on_any_number_of_threads_and_across_reloads() {
    let hash = |threads, reload_every| {
        let mut session = busy(Config { threads, ..Config::default() });
        session.reload_every = NonZeroU32::new(reload_every);
        for at in 0..1200 {
            let kind = ["yak", "marmot", "cinder", "clay_warden"][at % 4];
            run(&mut session, &format!("summon kiln:{kind} {} 64 {}", at % 40, at / 40));
        }
        run(&mut session, "tick 25");
        session.state_hash()
    };
    let expected = hash(1, 0);
    assert_eq!(hash(3, 0), expected);
    assert_eq!(hash(3, 11), expected);
}

#[test]
fn what_a_host_reports_counts_the_same_whatever_was_read_before() {
    let far = IVec3::new(500, 70, 0);
    let outcome = |reads_first: bool| {
        let mut session = after(&mobkiln_tests::starter::REGISTRY, "");
        reads_first.then(|| session.live().block(far));
        session.world.set_block(far, BlockState::STONE);
        session.sim.terrain_mut().block_changed(far, BlockState::STONE);
        session.world.set_block(far + IVec3::X, BlockState::DIRT);
        session.sim.terrain_mut().column_changed(column_of(far));
        (session.state_hash(), session.live().block(far + IVec3::X))
    };
    assert_eq!(outcome(true), outcome(false));
}

#[test]
fn the_hash_notices_any_difference() {
    let hash = |line| {
        let mut session = busy(Config::default());
        run(&mut session, line);
        session.state_hash()
    };
    let lines = [
        "",
        "setblock 100 70 100 stone",
        "tag Alex add x",
        "give Alex stick",
        "weather rain",
        "scoreboard players add Nobody fed 1",
        "event entity @e[type=kiln:yak] kiln:grow_up",
    ];
    assert_eq!(std::collections::BTreeSet::from(lines.map(hash)).len(), lines.len());
}
