//! The one thread that owns the session, and how others reach it.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use mobkiln_runtime::{Registry, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

use crate::scenario::Session;

/// Ticks that are later than this are given up, so that a slow spell is not followed by a rush.
const MAX_LAG: Duration = Duration::from_millis(100);

/// How time passes.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Pace {
    /// Whether only commands make it pass.
    pub is_paused: bool,
    /// How many times faster than the game it runs, if the machine can.
    pub speed: f32,
}

impl Pace {
    /// The speeds that can be asked for.
    pub(crate) const SPEEDS: RangeInclusive<f32> = 0.05..=100.0;

    fn period(self) -> Duration {
        let speed = self.speed.max(*Self::SPEEDS.start()).min(*Self::SPEEDS.end());
        Duration::from_secs_f32(1.0 / (TICKS_PER_SECOND as f32 * speed))
    }
}

type Job = Box<dyn FnOnce(&mut Stage) + Send>;

pub(super) struct Stage {
    pub session: Session,
    pub pace: Pace,
    /// Tells this run from the one before it on the same port.
    pub instance: String,
    /// Ends [`Stage::run`].
    pub is_closed: bool,
    next_tick: Instant,
    jobs: Receiver<Job>,
}

/// Reaches the stage from any thread.
#[derive(Clone)]
pub(super) struct Remote {
    pub registry: &'static Registry,
    interrupt: Arc<AtomicBool>,
    jobs: Sender<Job>,
}

/// The stage has closed.
#[derive(Debug, thiserror::Error)]
#[error("the viewer is closing")]
pub(super) struct Closed;

impl Stage {
    pub(super) fn new(session: Session, pace: Pace) -> (Self, Remote) {
        let (sender, jobs) = mpsc::channel();
        let (registry, interrupt) = (session.sim.registry, session.interrupt.clone());
        let started = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let (instance, next_tick) = (started.as_nanos().to_string(), Instant::now());
        let stage = Self { session, pace, instance, is_closed: false, next_tick, jobs };
        (stage, Remote { registry, interrupt, jobs: sender })
    }

    pub(super) fn run(mut self) {
        while !self.is_closed {
            // Jobs go before a tick that is due, so the page is answered at any speed.
            match self.jobs.recv_timeout(self.until_tick().unwrap_or(Duration::MAX)) {
                Ok(job) => job(&mut self),
                Err(RecvTimeoutError::Timeout) => self.tick(),
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
    }

    /// How long it is until the next tick, unless paused.
    pub(super) fn until_tick(&self) -> Option<Duration> {
        (!self.pace.is_paused).then(|| self.next_tick.saturating_duration_since(Instant::now()))
    }

    /// Runs a line as the console would.
    pub(super) fn answer(&mut self, line: &str) -> Result<Option<String>, String> {
        self.session.interrupt.store(false, Ordering::Relaxed);
        self.session.answer(line)
    }

    fn tick(&mut self) {
        if self.next_tick.elapsed() > MAX_LAG {
            self.next_tick = Instant::now();
        }
        self.next_tick += self.pace.period();
        self.session.tick();
    }
}

impl Remote {
    /// Runs `job` on the stage between two ticks, and waits for its result.
    pub(super) fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Stage) -> T + Send + 'static,
    ) -> Result<T, Closed> {
        let (sender, result) = mpsc::channel();
        self.jobs.send(Box::new(move |stage| _ = sender.send(job(stage)))).map_err(|_| Closed)?;
        result.recv().map_err(|_| Closed)
    }

    /// Stops the line that is running, if any, before its next tick.
    pub(super) fn interrupt(&self) {
        self.interrupt.store(true, Ordering::Relaxed);
    }
}
