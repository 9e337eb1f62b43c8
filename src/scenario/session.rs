//! A simulation in the sandbox, which runs scenario lines.

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use indicatif::ProgressBar;
use mobkiln_runtime::commands::{Origin, Reply};
use mobkiln_runtime::{Config, DVec3, Live, Registry, Simulation};

use super::Tracer;
use super::journal::Journal;
use super::line::Line;
use super::log::Log;
use super::sent::Outbox;
use super::words::Step;
use crate::sandbox::Sandbox;

/// Commands run from `0 64 0`, and may fill eight times what the game allows.
pub(super) const ORIGIN: Origin =
    Origin { max_fill_blocks: 262_144, ..Origin::at(DVec3::new(0.0, 64.0, 0.0)) };

/// A failed step's cause, which may have several lines.
pub(super) type Outcome<T = Reply> = Result<T, Box<dyn std::error::Error>>;

/// A simulation and its sandbox.
pub struct Session {
    /// The mobs.
    pub sim: Simulation,
    /// The blocks.
    pub world: Sandbox,
    /// Counts the ticks; hidden unless replaced.
    pub(crate) progress: ProgressBar,
    /// Has every so many ticks begin with [`Session::reload`].
    pub reload_every: Option<NonZeroU32>,
    /// Where `structure load` looks: the folder of the scenario that ran last, or the current one.
    pub folder: PathBuf,
    /// While another thread holds this set, a line fails instead of running its next tick.
    pub(crate) interrupt: Arc<AtomicBool>,
    /// Logs what happens to some entities, if the simulation has `Config::trace`.
    pub tracer: Option<Tracer>,
    /// Keeps what last happened to each entity, if the simulation has `Config::trace`.
    pub(crate) journal: Option<Journal>,
    log: Log,
    pub(super) outbox: Outbox,
}

impl Session {
    /// The flat, empty world that every scenario starts in.
    pub fn new(registry: &'static Registry, config: Config) -> Self {
        Self::of(Simulation::new(registry, config), Sandbox::new(registry))
    }

    pub(super) fn of(sim: Simulation, world: Sandbox) -> Self {
        Self {
            sim,
            world,
            progress: ProgressBar::hidden(),
            reload_every: None,
            folder: PathBuf::new(),
            interrupt: Arc::default(),
            tracer: None,
            journal: None,
            log: Log::default(),
            outbox: Outbox::default(),
        }
    }

    /// The seed that it started from.
    pub fn seed(&self) -> u64 {
        self.sim.config().seed
    }

    /// How many ticks have run.
    pub fn ticks(&self) -> u64 {
        self.sim.env.age_ticks
    }

    /// The simulation joined with the sandbox, to change it.
    pub fn live(&mut self) -> Live<'_> {
        self.sim.live(&mut self.world)
    }

    /// Runs one tick. Its outputs can be taken until the next tick or line.
    pub fn tick(&mut self) {
        self.take_outputs();
        if self.reload_every.is_some_and(|every| self.ticks().is_multiple_of(every.get().into())) {
            self.reload();
        }
        self.sim.tick(&mut self.world);
        self.progress.inc(1);
    }

    /// Stops keeping outputs for `sent`, once the last line has run.
    pub(crate) fn end_lines(&mut self) {
        self.outbox.is_closed = true;
    }

    /// Passes the outputs so far to the tracer, the journal and `sent`.
    pub(crate) fn take_outputs(&mut self) {
        if self.tracer.is_none() && self.journal.is_none() {
            return self.outbox.remember(self.sim.outputs(), &mut self.log);
        }
        let outputs: Vec<_> = self.sim.outputs().collect();
        if let Some(tracer) = &mut self.tracer {
            tracer.follow(&self.sim, &outputs, &ORIGIN, &mut self.log);
        }
        if let Some(journal) = &mut self.journal {
            journal.record(&self.sim, &outputs);
        }
        self.outbox.remember(outputs.into_iter(), &mut self.log);
    }

    pub(super) fn note(&mut self, text: String) {
        self.log.push(text);
    }

    /// Takes the trace so far, and the answers to the questions that scenarios asked.
    pub fn take_log(&mut self) -> Vec<String> {
        self.take_outputs();
        self.log.take()
    }

    /// Parses and runs one line. A blank line or a comment has no reply.
    pub fn execute(&mut self, source: &str) -> Result<Option<Reply>, String> {
        Line::parse(source, self.sim.registry)?.map(|line| self.run(&line)).transpose()
    }

    /// Runs one line. An error has the cause, then a line for each entity concerned.
    pub fn run(&mut self, line: &Line) -> Result<Reply, String> {
        self.take_outputs();
        self.repeat(&line.repeats, &line.step).map_err(|cause| cause.to_string())
    }

    pub(super) fn tick_in_line(&mut self) -> Outcome<()> {
        if self.interrupt.load(Ordering::Relaxed) {
            return Err(format!("stopped at tick {}", self.ticks()).into());
        }
        self.tick();
        Ok(())
    }

    fn repeat(&mut self, counts: &[u32], step: &Step) -> Outcome {
        let Some((&count, inner)) = counts.split_first() else { return self.step(step) };
        let mut successes = 0;
        for _ in 0..count {
            successes += u32::from(self.repeat(inner, step).is_ok());
            self.tick_in_line()?;
        }
        Ok(Reply::Text(format!("{successes} of {count} succeeded")))
    }
}
