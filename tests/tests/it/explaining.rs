//! `why` and `--trace` name the cause and its line, and change nothing.

use mobkiln::scenario::{Session, Tracer};
use mobkiln_runtime::{Config, DVec3, Spawn, Status};
use mobkiln_tests::starter::REGISTRY;
use mobkiln_tests::{every_kind, puzzles};

use crate::command_line::run;

const CINDER: &str = include_str!("../../../packs/starter/entities/cinder.json");

fn play(session: &mut Session, lines: &str) -> String {
    let replies = lines.lines().filter_map(|line| session.execute(line).unwrap());
    replies.last().unwrap().to_string()
}

fn why(lines: &str) -> String {
    play(&mut Session::new(&REGISTRY, Config::default()), lines)
}

fn traced(selector: &str) -> Session {
    let mut session = Session::new(&REGISTRY, Config { trace: true, ..Config::default() });
    session.tracer = Some(Tracer::new(selector, &REGISTRY).unwrap());
    session
}

/// Where the cinder's file first has this text.
fn place(text: &str) -> String {
    let line = CINDER.lines().position(|line| line.contains(text)).unwrap() + 1;
    format!("(starter/entities/cinder.json:{line})")
}

#[track_caller]
fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no `{wanted}` in:\n{text}");
}

#[test]
fn an_idle_sensor_names_its_test_and_a_missing_goal_its_group() {
    let answer = why("summon kiln:cinder\ntick 5\nwhy @e");
    assert_has(&answer, &format!("`is_daytime == false` fails {}", place("is_daytime")));
    let group = place(r#""kiln:kindled": {"#);
    assert_has(&answer, &format!("kiln:kindled is not active; added by kiln:kindle {group}"));
    assert_has(&answer, "it waits for the mob to be in water");
}

#[test]
fn a_hunter_says_what_is_wrong_with_its_prey() {
    let with = |set_up| {
        why(&format!(
            "time set night\nsummon kiln:cinder\n{set_up}\ntick 3\nwhy @e[type=kiln:cinder]"
        ))
    };
    assert_has(&with("player Alex 30 64 0"), "player \"Alex\" fits, but is 30.5 blocks away");
    assert_has(&with("fill 4 64 -9 4 70 9 stone\nplayer Alex 8 64 0"), "but is out of sight");
    let test = place(r#""value": "player""#);
    assert_has(
        &with("summon kiln:yak Bess 5 64 0"),
        &format!("fails for kiln:yak \"Bess\" {test}"),
    );
}

#[test]
fn an_outranked_goal_names_its_rival() {
    let answer = why("time set night\nsummon kiln:cinder\nplayer Alex 12 64 0\n\
        expect @e[goal=melee_box_attack] within 40\nwhy @e[type=kiln:cinder]");
    assert_has(&answer, "running  behavior.melee_box_attack");
    let rival = place("melee_box_attack");
    assert_has(&answer, &format!("melee_box_attack (priority 2) has the move control {rival}"));
}

fn puzzle(lines: &str) -> String {
    let lines = format!("{lines}\nwhy @e[type=!player]");
    play(&mut Session::new(&puzzles::REGISTRY, Config::default()), &lines)
}

#[test]
fn a_goal_that_lacks_a_target_names_the_target_goals() {
    assert_has(
        &puzzle("summon test:hunter\ntick 3"),
        "come from behavior.nearest_attackable_target",
    );
    assert_has(&puzzle("summon test:sentry\ntick 3"), "it has no target goal");
}

#[test]
fn a_mob_that_gets_nowhere_says_what_it_lacks() {
    let answer = puzzle("summon test:statue\nplayer Alex 8 64 0\ntick 25");
    for lack in ["minecraft:movement.* component", "minecraft:navigation.* component", "speed is 0"]
    {
        assert_has(&answer, lack);
    }
    let chase = |set_up| puzzle(&format!("summon test:hunter\n{set_up}\ntick 25"));
    assert_has(&chase("setblock 2 69 0 stone\nplayer Alex 2 70 0"), "path");
    let answer = chase("player Alex 12 64 0");
    assert!(!answer.contains("path") && !answer.contains("speed"), "{answer}");
}

#[test]
fn a_timer_and_other_watchers_say_what_they_wait_for() {
    let answer = puzzle("summon test:sentry\ntick 5");
    for reason in ["ticks to run", "looks at it within search_radius, 10", "it is not in the block"]
    {
        assert_has(&answer, reason);
    }
    assert_has(&puzzle("summon test:sentry\ntick 30"), "it has run out, and is not looping");
}

#[test]
fn every_goal_says_why_it_does_not_start() {
    let registry = &every_kind::REGISTRY;
    let doer = registry.find_entity("test:doer").unwrap().id;
    let mut mute = std::collections::BTreeSet::new();
    for (time, has_company) in [("day", false), ("night", true)] {
        let mut session = Session::new(registry, Config::default());
        play(&mut session, &format!("time set {time}\nplayer Alex 3 64 0\nwhy @a"));
        let player = session.sim.entities.players().next().map(|it| it.id).filter(|_| has_company);
        // It is never ticked, so no goal runs and all are rehearsed.
        let id = session.live().spawn(Spawn::new(doer, DVec3::new(0.5, 64.0, 0.5))).unwrap();
        session.live().set_target(id, player);
        session.live().set_owner(id, player);
        let usual = session.live()[id].status;
        for flag in (Status::all() - Status::REMOVED - Status::PLAYER).iter() {
            session.live()[id].status = usual | flag;
            let all = session.sim.explain(id);
            assert!(all.len() > 150, "only {} goals", all.len());
            for goal in all {
                if goal.reasons.iter().any(|reason| reason.text.contains("nothing to do")) {
                    mute.insert(registry.kind_name(goal.kind));
                }
            }
        }
    }
    assert!(mute.is_empty(), "these goals note no reason: {mute:?}");
}

#[test]
fn a_trace_has_the_steps_of_its_matches_in_order() {
    let mut session = traced("@e[type=kiln:cinder]");
    play(
        &mut session,
        "summon kiln:yak 40 64 0\nsummon kiln:cinder\nplayer Alex 12 64 0\ntime set night\n\
        tick 40\ntime set day\ntick 5\nkill @e[type=kiln:cinder]",
    );
    let log = session.take_log().join("\n");
    let mut rest = &*log;
    for step in [
        "event minecraft:entity_spawned",
        &format!("event kiln:kindle {}", place(r#""kiln:kindle": {"#)),
        "removes group kiln:dormant",
        "adds group kiln:kindled",
        "starts behavior.melee_box_attack",
        "stops behavior.melee_box_attack",
        "dies",
    ] {
        assert_has(rest, step);
        rest = rest.split_once(step).unwrap().1;
    }
    assert!(!log.contains("yak"), "{log}");
}

#[test]
fn tracing_and_asking_change_nothing() {
    let hash = |mut session: Session, question: &str| {
        play(&mut session, "time set night\nplayer Alex 9 64 0");
        for def in REGISTRY.entities_of_packs() {
            play(&mut session, &format!("summon {}", def.identifier));
        }
        play(&mut session, &format!("repeat 150 {question}"));
        session.state_hash()
    };
    let plain = hash(Session::new(&REGISTRY, Config::default()), "tick 0");
    assert_eq!(hash(traced("@e"), "why @e"), plain);
    assert_eq!(hash(traced("@r"), "why @r"), plain);
}

#[test]
fn plain_test_runs_the_packs_own_scenarios() {
    let (status, out, _) =
        run(&REGISTRY, &["test", "--seeds", "1", "--trace", "@e[type=kiln:cinder]"]);
    assert_eq!(status, 0, "{out}");
    assert_has(&out, "ok      starter/tests/cinders-hunt-only-at-night.scenario");
    assert_has(&out, "adds group kiln:kindled");
    assert_eq!(run(&REGISTRY, &["test", "--trace", "@q"]).0, 2);
}

#[test]
fn completions_know_the_baked_names() {
    for shell in ["bash", "zsh"] {
        assert_has(&run(&REGISTRY, &["completions", shell]).1, "loot_tables/entities/yak.json");
    }
}
