//! The packs' commands, functions, controllers and timelines run, within bounds and across saves.

use mobkiln::scenario::Session;
use mobkiln_runtime::commands::syntax::commands::Cue;
use mobkiln_runtime::commands::{CommandLimit, ScoreHolder, Scores};
use mobkiln_runtime::{Config, DVec3, EntityId, Output};
use mobkiln_tests::addon_logic::REGISTRY;

fn session(lines: &[&str]) -> Session {
    let mut session = Session::new(&REGISTRY, Config::default());
    lines.iter().for_each(|line| _ = session.execute(line).unwrap());
    session
}

#[test]
fn the_scenarios_pass_with_and_without_reloading() {
    for flags in [&[][..], &["--reload-every", "1"]] {
        let arguments = ["mobkiln", "test", "scenarios/addon_logic"].iter().chain(flags);
        let mut out = Vec::new();
        let status = mobkiln::cli::run(&REGISTRY, arguments, &mut out, &mut Vec::new());
        assert_eq!(status, 0, "{flags:?}: {}", String::from_utf8_lossy(&out));
    }
}

#[test]
fn a_reload_keeps_the_hash() {
    let mut session =
        session(&["summon lab:bell 0 64 0 0 0 lab:pull", "schedule delay add count 99", "tick 14"]);
    let before = session.state_hash();
    session.reload();
    assert_eq!(session.state_hash(), before);
    let states = Vec::from_iter(session.sim.entities.iter().flat_map(|it| it.controller_states()));
    assert_eq!(states, [("main", "ringing"), ("main/echo", "heard")]);
}

#[test]
fn a_runaway_function_is_cut_short_and_reported_once() {
    for (function, limit) in [
        ("deep", CommandLimit::CallDepth),
        ("long", CommandLimit::CommandsPerCall),
        ("wide", CommandLimit::StepsPerTick),
    ] {
        let mut session = session(&[&format!("schedule delay add runaway/{function} 1"), "tick 1"]);
        let limits = session.sim.outputs().filter_map(|output| match output {
            Output::CommandLimit { limit, .. } => Some(limit),
            _ => None,
        });
        assert_eq!(Vec::from_iter(limits), [limit]);
        session.execute("function count").unwrap();
    }
}

#[test]
fn a_command_for_clients_has_its_targets_and_place_resolved() {
    let lines = [
        "player Alex 4 64 0",
        "summon lab:post",
        "execute as Alex at @s run playsound lab.ding @e ~ ~2 ~ 3",
    ];
    let mut session = session(&lines);
    let alex: EntityId = session.sim.entities.players().next().unwrap().id;
    let Some(Output::Command(sent)) = session.sim.outputs().next() else {
        panic!("nothing was sent")
    };
    assert_eq!(
        (sent.sender, sent.targets, sent.position),
        (Some(alex), vec![alex], DVec3::new(4.5, 66.0, 0.5))
    );
    assert_eq!(
        sent.cue,
        Cue::Sound { sound: "lab.ding".into(), volume: 3.0, pitch: 1.0, min_volume: 0.0 }
    );
}

#[test]
fn simulations_can_share_a_scoreboard() {
    let mut sessions = [session(&["scoreboard objectives add world dummy"]), session(&[])];
    let mut shared: Scores = sessions[0].sim.scores.clone();
    for Session { sim, world, .. } in &mut sessions {
        sim.with_scores(&mut shared, |sim| sim.tick(world));
    }
    assert_eq!(shared.get("world", &ScoreHolder::Name("ticks".into())), Some(2));
}
