//! What the fields of goals do, on mobs that have little else.

use std::path::Path;

use mobkiln::scenario::{Scenario, Session};
use mobkiln_runtime::Config;
use mobkiln_tests::goals::REGISTRY;

#[track_caller]
fn holds(lines: &str) {
    let scenario = Scenario::parse(Path::new("test"), lines.to_owned(), &REGISTRY).unwrap();
    for seed in 0..5 {
        let mut session = Session::new(&REGISTRY, Config { seed, threads: 1, ..Config::default() });
        if let Err(error) = scenario.run(&mut session) {
            panic!("{error}");
        }
    }
}

#[test]
fn a_mob_walks_toward_its_target() {
    holds(
        "player Alex 0 64 0
        summon test:stalker 14 64 0
        expect @e[type=test:stalker,x=0,y=64,z=0,r=4] 1 within 400",
    );
}

#[test]
fn sneaking_shortens_the_distance_at_which_a_player_is_noticed() {
    holds(
        "player Alex 0 64 0
        input Alex sneak on
        summon test:sentry 14 64 0
        expect @e[target=player] 0 for 40
        input Alex sneak off
        expect @e[target=player] 1 within 11",
    );
}

#[test]
fn a_target_out_of_sight_is_forgotten_in_time() {
    holds(
        "player Alex 0 64 0
        summon test:sentry 8 64 0
        expect @e[target=player] 1 within 11
        fill 4 64 -2 4 67 2 stone
        expect @e[target=player] 1 for 65
        expect @e[target=player] 0 within 30",
    );
}

#[test]
fn a_nearer_target_takes_the_place_of_a_farther() {
    holds(
        "player Far 12 64 0
        summon test:sentry 0 64 0
        expect @e[target=player] 1 within 11
        player Near -4 64 0
        tick 11
        tp Far 90 64 0
        expect @e[target=player] 1 for 40",
    );
}

#[test]
fn must_reach_passes_over_a_target_behind_a_fence() {
    holds(
        "fill -2 64 -2 2 64 2 oak_fence
        fill -1 64 -1 1 64 1 air
        player Alex 0 64 0
        summon test:realist 6 64 0
        expect @e[target=player] 0 for 40
        setblock 2 64 0 air
        expect @e[target=player] 1 within 11",
    );
}

#[test]
fn a_target_that_stops_matching_is_kept_a_while_and_then_the_entry_cools_down() {
    holds(
        "player Alex 0 64 0
        summon test:picky 6 64 0
        expect @e[target=player] 1 within 11
        input Alex sneak on
        expect @e[target=player] 1 for 30
        expect @e[target=player] 0 within 25
        input Alex sneak off
        expect @e[target=player] 0 for 95
        expect @e[target=player] 1 within 15",
    );
}

#[test]
fn attack_once_strikes_one_blow() {
    holds(
        "player Alex 0 64 0
        summon test:stinger 5 64 0
        expect @e[group=struck] 1 within 100
        expect @a[health=19] 1 for 100
        expect @e[group=killed] 0",
    );
}

#[test]
fn a_fatal_blow_fires_on_kill() {
    holds(
        "player Alex 0 64 0
        damage Alex 19
        summon test:stinger 5 64 0
        expect @e[group=killed] 1 within 100",
    );
}

#[test]
fn a_hurt_mob_alerts_those_of_its_type_nearby() {
    holds(
        "player Alex 0 64 0
        summon test:swarmer Victim 3 64 0
        summon test:swarmer 9 64 0
        summon test:swarmer 40 64 0
        summon test:timid 9 64 2
        damage @e[name=Victim] 1 entity_attack entity Alex
        expect @e[target=player] 2 within 3
        expect @e[target=player] 2 for 20",
    );
}

#[test]
fn a_sudden_move_scares_a_shy_mob_off() {
    holds(
        "player Alex 0 64 0
        replaceitem entity Alex slot.weapon.mainhand 0 apple
        summon test:shy 8 64 0
        expect @e[group=lured,x=0,y=64,z=0,r=3] 1 within 100
        expect @e[group=lost] 0 for 20
        tp Alex -2 64 0
        expect @e[group=lost] 1 within 3
        expect @e[type=test:shy,x=-2,y=64,z=0,r=3] 0 for 90
        expect @e[type=test:shy,x=-2,y=64,z=0,r=3] 1 within 60",
    );
}

#[test]
fn forced_panic_needs_no_damage() {
    holds(
        "summon test:frantic 0 64 0
        expect @e[x=0,y=64,z=0,rm=3] 1 within 300",
    );
}

#[test]
fn a_mob_flees_from_max_dist_to_max_flee() {
    holds(
        "player Alex 0 64 0
        summon test:timid 6 64 0
        expect @e[type=test:timid,x=6,y=64,z=0,r=1] 1 for 40
        tp Alex 3 64 0
        expect @e[group=safe] 1 within 300
        expect @e[type=test:timid,x=3,y=64,z=0,rm=11] 1",
    );
}

/// Has a mob walk through a door to its bed, and checks how it leaves the door.
fn goes_to_bed(mob: &str, leaves_door_open: bool) {
    holds(&format!(
        r#"fill 3 63 -3 9 67 3 stone hollow
        setblock 3 64 0 wooden_door
        setblock 3 65 0 wooden_door ["upper_block_bit"=true]
        setblock 8 64 0 bed
        summon {mob} -3 64 0
        expect @e[x=8.5,y=64,z=0.5,r=2] 1 within 400
        tick 40
        testforblock 3 64 0 wooden_door ["open_bit"={leaves_door_open}]"#
    ));
}

#[test]
fn door_interact_shuts_the_door_on_the_way_to_a_site() {
    goes_to_bed("test:lodger", false);
}

#[test]
fn open_door_can_leave_the_door_open() {
    goes_to_bed("test:slob", true);
}
