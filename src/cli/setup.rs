//! Starting the session that a command works on.

use std::path::Path;

use mobkiln_runtime::Config;

use super::trace::Trace;
use super::{Context, Failure, progress};
use crate::scenario::{Journal, Scenario, Session};

/// How a session starts. By default it is empty, and uses every core.
#[derive(Default)]
pub(super) struct Setup<'a> {
    pub save: Option<&'a Path>,
    pub threads: Option<u16>,
    pub trace: Trace,
    pub keeps_journal: bool,
}

impl Setup<'_> {
    /// The session, and a warning for each thing in its save that these packs lack.
    pub(super) fn open(self, cx: &Context<'_>) -> Result<(Session, Vec<String>), Failure> {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let threads = self.threads.map_or_else(cores, usize::from);
        let trace = self.trace.is_on() || self.keeps_journal;
        let config = Config { seed: cx.seed, threads, trace, ..Config::default() };
        let (mut session, warnings) = match self.save {
            None => (Session::new(cx.registry, config), Vec::new()),
            Some(file) => {
                let bytes =
                    std::fs::read(file).map_err(|cause| Failure::cannot("load", file, cause))?;
                Session::load(cx.registry, config, &bytes)
                    .map_err(|cause| Failure::cannot("load", file, cause))?
            }
        };
        session.tracer = self.trace.tracer(cx.registry)?;
        session.journal = self.keeps_journal.then(Journal::default);
        Ok((session, warnings))
    }
}

/// Runs a scenario, and prints its log for a person, whether it passes or not.
pub(super) fn play(
    scenario: Option<&Path>,
    session: &mut Session,
    cx: &mut Context<'_>,
) -> Result<(), Failure> {
    let Some(file) = scenario else { return Ok(()) };
    session.progress = progress::ticks();
    let result =
        Scenario::read(file, session.sim.registry).and_then(|scenario| scenario.run(session));
    session.progress.finish_and_clear();
    if !cx.report.is_json {
        cx.report.log(&session.take_log())?;
    }
    Ok(result?)
}
