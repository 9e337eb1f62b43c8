//! Sets the stage for a test with lines of a scenario.

use mobkiln::scenario::Session;
use mobkiln_runtime::{Config, Registry};

/// Executes lines that must succeed.
#[track_caller]
pub fn run(session: &mut Session, lines: &str) {
    for line in lines.lines() {
        if let Err(error) = session.execute(line.trim()) {
            panic!("{line}: {error}");
        }
    }
}

/// A new session in which the lines have been executed.
#[track_caller]
pub fn after(registry: &'static Registry, lines: &str) -> Session {
    let mut session = Session::new(registry, Config::default());
    run(&mut session, lines);
    session
}
