//! Kinds of the common roster that no vanilla mob shows on its own.

use mobkiln::scenario::Session;
use mobkiln_runtime::Config;
use mobkiln_tests::roster::REGISTRY;

#[test]
fn a_watcher_turns_its_head() {
    for watcher in ["test:gawker", "test:glarer"] {
        let mut session = Session::new(&REGISTRY, Config::default());
        for line in
            [&format!("summon {watcher} 0.5 64 0.5 0 0"), "summon test:post -4.5 64 0.5", "tick 30"]
        {
            session.execute(line).unwrap();
        }
        let mob = session.sim.entities.iter().find(|it| it.def().identifier == watcher).unwrap();
        assert!((mob.body.head_yaw() - 90.0).abs() < 1.0, "{watcher}: {}", mob.body.head_yaw());
    }
}
